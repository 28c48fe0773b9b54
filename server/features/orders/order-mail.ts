/** What clinics and suppliers are told. A supplier hears of its own part, and of no other. */
import type { OrderPart } from '#shared/orders/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { REGIONS } from '#shared/values/regions.ts';
import type { RootChange, RootWork } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { readInstallation } from '../installation/installation.ts';
import { publicLink, sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { emailOfSupplier } from '../suppliers/suppliers.ts';
import { accountHoldersAt, contactsOf, emailsOf, postsAtClinic } from './contacts.ts';
import type { WholeOrder } from './orders.ts';

const listLines = (parts: OrderPart[]): string =>
  parts
    .flatMap((part) =>
      part.lines.map(({ quantity, name, code }) => `${quantity} x ${name}${code && ` (${code})`}`),
    )
    .join('\n');

function factsOf(
  order: WholeOrder,
): Record<'number' | 'clinic' | 'address' | 'invoice' | 'total' | 'dueOn', string> {
  return {
    number: order.number,
    clinic: order.clinicName,
    address: order.deliveryAddress,
    invoice: order.invoice.number,
    total: formatMoney(order.total),
    dueOn: formatDate(order.invoice.dueOn),
  };
}

const linkTo = (root: Db, { id }: WholeOrder): Promise<string> =>
  publicLink(root, `/order-login?orderId=${id}`);

export async function mailPart(change: RootChange, order: WholeOrder, part: OrderPart): Promise<string> {
  const email = await emailOfSupplier(change.root, part.supplierId);
  await sendMail(change, email, 'orderForSupplier', {
    ...factsOf(order),
    lines: listLines([part]),
    note: order.note && `Note: ${order.note}`,
  });
  return email;
}

export async function mailOrder(change: RootChange, order: WholeOrder): Promise<void> {
  const values = { ...factsOf(order), lines: listLines(order.parts), link: await linkTo(change.root, order) };
  for (const email of emailsOf(await contactsOf(change.root, order)))
    await sendMail(change, email, 'orderPlaced', values, { invoiceId: order.invoice.id });
  for (const part of order.parts) await mailPart(change, order, part);
}

export async function mailInvoiceOf(change: RootChange, order: WholeOrder): Promise<string[]> {
  const { root } = change;
  const credit =
    order.credited > 0 ? `Since then, ${formatMoney(order.credited)} of it has been credited.` : '';
  const values = { ...factsOf(order), credit, link: await linkTo(root, order) };
  const recipients = emailsOf([
    ...(await contactsOf(root, order)),
    ...(await accountHoldersAt(root, order.clinicId)),
  ]);
  for (const email of recipients)
    await sendMail(change, email, 'orderInvoice', values, { invoiceId: order.invoice.id });
  return recipients;
}

export async function mailShipments(
  change: RootChange,
  order: WholeOrder,
  parts: OrderPart[],
): Promise<string[]> {
  const { root } = change;
  const shipments = parts.map((part) => {
    const tracking = [part.carrier, part.trackingNumber].filter(Boolean).join(' ');
    return [
      `From ${part.supplierName}:`,
      listLines([part]),
      tracking && `Tracking: ${tracking}`,
      part.trackingUrl,
    ]
      .filter(Boolean)
      .join('\n');
  });
  const values = { ...factsOf(order), shipments: shipments.join('\n\n'), link: await linkTo(root, order) };
  const recipients = emailsOf(await contactsOf(root, order));
  for (const email of recipients) await sendMail(change, email, 'orderShipped', values);

  const supplier = parts.map(({ supplierName }) => supplierName).join(' and ');
  await notify(
    change,
    await postsAtClinic(root, order.clinicId, order.placedById),
    'orderShipped',
    { ...values, supplier },
    `orders/${order.id}`,
  );
  return recipients;
}

export async function mailCancellation(
  work: RootWork,
  order: WholeOrder,
  parts: OrderPart[],
  note: { id: string; number: string; total: number; reason: string },
): Promise<void> {
  const { root, actor } = work;
  const values = {
    ...factsOf(order),
    person: actor.name,
    lines: listLines(parts),
    reason: note.reason,
    adjustment: `${REGIONS[(await readInstallation(root)).region].adjustmentTitle} ${note.number}`,
    amount: formatMoney(note.total),
    link: await linkTo(root, order),
  };
  for (const email of emailsOf(await contactsOf(root, order)))
    await sendMail(work, email, 'orderCancelled', values, { invoiceId: note.id });
  if (actor.id !== order.placedById)
    await notify(
      work,
      await postsAtClinic(root, order.clinicId, order.placedById),
      'orderCancelled',
      values,
      `orders/${order.id}`,
    );
  for (const part of parts) {
    const email = await emailOfSupplier(root, part.supplierId);
    await sendMail(work, email, 'cancelledForSupplier', { ...factsOf(order), lines: listLines([part]) });
  }
}
