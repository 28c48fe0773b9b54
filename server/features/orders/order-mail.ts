import type { Order } from '#shared/orders/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import type { Work } from '../../context.ts';
import { queueMail } from '../mail/outbox.ts';

const listLines = (parts: Order['parts']): string =>
  parts.flatMap((part) => part.lines.map((line) => `${line.quantity} x ${line.name}`)).join('\n');

const paragraphs = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

/** Confirms the order to its buyer, and tells each supplier of its own part and no other. */
export async function mailOrder(work: Work, order: Order, buyerEmail: string): Promise<void> {
  const destination = `Deliver to:\n${order.clinicName}\n${order.deliveryAddress}`;
  await queueMail(work, {
    recipient: buyerEmail,
    subject: `Your order ${order.number} is placed`,
    body: paragraphs(
      `Thank you for your order for ${order.clinicName}.`,
      listLines(order.parts),
      `Invoice ${order.invoice.number} for ${formatMoney(order.total)} is due on ${formatDate(order.invoice.dueOn)}.`,
      destination,
    ),
  });

  const suppliers = await work.tx
    .selectFrom('orderParts')
    .innerJoin('suppliers', 'suppliers.id', 'orderParts.supplierId')
    .select(['orderParts.id as partId', 'suppliers.email'])
    .where('orderParts.orderId', '=', order.id)
    .execute();
  for (const { partId, email } of suppliers) {
    await queueMail(work, {
      recipient: email,
      subject: `New order ${order.number} for ${order.clinicName}`,
      body: paragraphs(
        'Please send:',
        listLines(order.parts.filter((part) => part.id === partId)),
        destination,
        order.note && `Note: ${order.note}`,
      ),
    });
  }
}
