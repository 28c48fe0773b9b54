import type { WantedLine } from '#shared/cart/contract.ts';
import {
  createOrder,
  getSupplierOrder,
  listShipments,
  mailInvoice,
  mailSupplier,
  mailTracking,
  quoteOrder,
  saveTracking,
  shipmentsCsv,
} from '#shared/fulfilment/contract.ts';
import { ORDER_STATES } from '#shared/orders/states.ts';
import { formatMoney } from '#shared/values/money.ts';
import type { RootWork, Work } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import { approvalNeeded, readApprovers } from '../approvals/approvers.ts';
import type { AuditNote } from '../audit/audit.ts';
import { describeQuote } from '../cart/describing.ts';
import { type Basket, quoteFor } from '../cart/quote.ts';
import { notify } from '../notifications/notify.ts';
import { lockAndQuote, placeOrder, requireOrderable } from '../orders/checkout.ts';
import { mailInvoiceOf, mailOrder, mailPart, mailShipments } from '../orders/order-mail.ts';
import { claimOrder, readOrder, type WholeOrder } from '../orders/orders.ts';
import { recordEvent } from '../orders/timeline.ts';
import { findVoucher, NO_SUCH_VOUCHER } from '../vouchers/vouchers.ts';
import { readShipments, TO_SHIP } from './shipments.ts';
import { recordTracking } from './tracking.ts';
import { unsentNote } from '../mail/mail-server.ts';

const access = holding('Fulfilment');

async function basketOf(
  db: Db,
  { clinicId, lines, voucherCode }: { clinicId: string; lines: WantedLine[]; voucherCode: string },
): Promise<Basket> {
  if (new Set(lines.map(({ productStoreId }) => productStoreId)).size < lines.length)
    throw invalid({ lines: 'List each product once.' });
  return {
    lines,
    voucherId: (await findVoucher(db, clinicId, voucherCode))?.id ?? null,
  };
}

/** Puts a mail in the order's timeline, and answers what the audit log says of it. */
async function mailed(
  work: Work & RootWork,
  order: WholeOrder,
  summary: string,
  recipients: string[],
): Promise<{ recipients: string[]; note: AuditNote }> {
  if (recipients.length === 0)
    throw conflict(
      'no_recipient',
      `${order.clinicName} has nobody to mail. Give it an account holder first.`,
    );
  const unsent = await unsentNote(work.root);
  await recordEvent(work, { orderId: order.id, clinicId: order.clinicId }, summary + unsent);
  return {
    recipients,
    note: {
      summary: `${summary}, for order ${order.number}${unsent}`,
      recordId: order.id,
      clinicId: order.clinicId,
    },
  };
}

export const fulfilmentHandlers: Handler[] = [
  ...handleList(listShipments, shipmentsCsv, {
    access,
    read: ({ db, input, actor }) => readShipments(db, input, actor.permissions),
    title: 'fulfilment list',
    columns: {
      Order: (part) => part.number,
      Placed: (part) => part.placedOn,
      Supplier: (part) => part.supplierName,
      Clinic: (part) => part.clinicName,
      'Deliver to': (part) => part.deliveryAddress.replaceAll('\n', ', '),
      Contents: (part) => part.contents,
      'Goods before tax': (part) => part.goods / 100,
      Status: (part) => ORDER_STATES[part.status].label,
      Carrier: (part) => part.carrier,
      'Tracking number': (part) => part.trackingNumber,
    },
  }),

  handleQuery(getSupplierOrder, {
    access,
    async run({ db, input, actor }) {
      const order = await readOrder(db, input.orderId, actor.permissions);
      return {
        ...order,
        part: found(
          order.parts.find(({ supplierId }) => supplierId === input.supplierId),
          'order',
        ),
      };
    },
  }),

  handleCommand(saveTracking, {
    access,
    async run(work) {
      const { tx, actor, input } = work;
      const { id, partId, tellsClinic, ...tracking } = input;
      const order = await claimOrder(tx, id, actor.permissions);
      const part = found(
        order.parts.find((each) => each.id === partId),
        'part of the order',
      );
      if (!part.actions.includes('ship') && !part.actions.includes('track'))
        throw conflict(
          'too_late',
          `The part from ${part.supplierName} is ${ORDER_STATES[part.status].label.toLowerCase()}.`,
        );

      await recordTracking(work, order, part, tracking);
      if (tellsClinic) await mailShipments(work, order, [{ ...part, ...tracking }]);
      return readOrder(tx, id, actor.permissions);
    },
    audit: (_, { id, number, clinicId }) => ({
      summary: `Recorded tracking for order ${number}`,
      recordId: id,
      clinicId,
    }),
  }),

  handleCommand(mailInvoice, {
    access,
    async run(work) {
      const order = await readOrder(work.tx, work.input.id, []);
      return mailed(work, order, 'Mailed the invoice', await mailInvoiceOf(work, order));
    },
    audit: (_, { note }) => note,
  }),

  handleCommand(mailSupplier, {
    access,
    async run(work) {
      const order = await readOrder(work.tx, work.input.id, []);
      const part = found(
        order.parts.find(({ supplierId }) => supplierId === work.input.supplierId),
        'supplier',
      );
      if (!TO_SHIP.includes(part.status))
        throw conflict(
          'too_late',
          `This part is ${ORDER_STATES[part.status].label.toLowerCase()}, so the supplier must not be asked to send it.`,
        );
      return mailed(work, order, `Mailed ${part.supplierName} again`, [await mailPart(work, order, part)]);
    },
    audit: (_, { note }) => note,
  }),

  handleCommand(mailTracking, {
    access,
    async run(work) {
      const order = await readOrder(work.tx, work.input.id, work.actor.permissions);
      const travelling = order.parts.filter(({ actions }) => actions.includes('track'));
      if (travelling.length === 0) throw conflict('not_shipped', 'No part of this order is on its way.');
      return mailed(work, order, 'Mailed the tracking', await mailShipments(work, order, travelling));
    },
    audit: (_, { note }) => note,
  }),

  handleQuery(quoteOrder, {
    access: atClinic('Fulfilment'),
    async run(context) {
      const { db, clinic, now, input } = context;
      const cart = await describeQuote(
        context,
        db,
        await quoteFor(db, clinic, now, await basketOf(db, input)),
      );
      const unknown = input.voucherCode
        ? { code: input.voucherCode, discount: 0, problem: NO_SUCH_VOUCHER }
        : null;
      return { ...cart, voucher: cart.voucher ?? unknown };
    },
  }),

  handleCommand(createOrder, {
    access: atClinic('Fulfilment'),
    async run(work) {
      const { tx, actor, clinic, input } = work;
      const quote = await lockAndQuote(work, clinic, await basketOf(tx, input));
      if (input.voucherCode && !quote.voucher) throw conflict('no_voucher', NO_SUCH_VOUCHER, 'voucherCode');
      const [unsold] = quote.inactive;
      if (unsold) throw conflict('unavailable', `${unsold.name} is not on sale to ${clinic.name}.`);
      await requireOrderable(tx, quote, input.expectedTotal);

      const reason = await approvalNeeded(tx, actor, quote);
      if (reason && !input.approverId)
        throw conflict('needs_approval', `${reason} Name the doctor who agreed to it.`, 'approverId');
      const doctor = input.approverId
        ? found(
            (await readApprovers(tx, clinic.id, quote.today)).find(({ id }) => id === input.approverId),
            'doctor',
          )
        : undefined;
      const approval = doctor && {
        doctorName: doctor.name,
        summary: `${actor.name} recorded that ${doctor.name} agreed to it.`,
      };

      const order = await readOrder(
        tx,
        await placeOrder(work, quote, { note: input.note, approval }),
        actor.permissions,
      );
      await mailOrder(work, order);
      if (doctor)
        await notify(
          work,
          [doctor],
          'agreementRecorded',
          { person: actor.name, number: order.number, clinic: clinic.name },
          `orders/${order.id}`,
        );
      return order;
    },
    audit: (_, { id, number, total, clinicId, clinicName }) => ({
      summary: `Placed order ${number} for ${clinicName}, for ${formatMoney(total)}`,
      recordId: id,
      clinicId,
    }),
  }),
];
