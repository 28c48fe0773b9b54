import type { Order } from '#shared/orders/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import type { Work } from '../../context.ts';
import { publicLink, sendMail } from '../mail/outbox.ts';

const listLines = (parts: Order['parts']): string =>
  parts.flatMap((part) => part.lines.map((line) => `${line.quantity} x ${line.name}`)).join('\n');

/** Confirms the order to its buyer, and tells each supplier of its own part and no other. */
export async function mailOrder(work: Work, order: Order, buyerEmail: string): Promise<void> {
  const shared = { number: order.number, clinic: order.clinicName, address: order.deliveryAddress };
  await sendMail(work, buyerEmail, 'orderPlaced', {
    ...shared,
    lines: listLines(order.parts),
    invoice: order.invoice.number,
    total: formatMoney(order.total),
    dueOn: formatDate(order.invoice.dueOn),
    link: await publicLink(work.tx, `/order-login?orderId=${order.id}`),
  });

  const suppliers = await work.tx
    .selectFrom('orderParts')
    .innerJoin('suppliers', 'suppliers.id', 'orderParts.supplierId')
    .select(['orderParts.id as partId', 'suppliers.email'])
    .where('orderParts.orderId', '=', order.id)
    .execute();
  for (const { partId, email } of suppliers) {
    await sendMail(work, email, 'orderForSupplier', {
      ...shared,
      lines: listLines(order.parts.filter((part) => part.id === partId)),
      note: order.note && `Note: ${order.note}`,
    });
  }
}
