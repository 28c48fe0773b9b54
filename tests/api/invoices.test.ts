import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  getExport,
  saveExport,
  startInvoicesExport,
  startMonthOfInvoices,
} from '#shared/exports/contract.ts';
import {
  clinicInvoicesCsv,
  getAgeing,
  getInvoice,
  invoiceDocument,
  invoicesCsv,
  listInvoices,
} from '#shared/invoices/contract.ts';
import { checkOut, getOrder, receiveOrder, listOrders, setOrderStatus } from '#shared/orders/contract.ts';
import { recordPayment, recordRefund, reversePayment } from '#shared/payments/contract.ts';
import { listTransactions, transactionsCsv } from '#shared/transactions/contract.ts';
import { applyVoucher, createVoucher } from '#shared/vouchers/contract.ts';
import { runWaitingExports } from '#server/features/exports/runner.ts';
import { bookkeeping, rowsOf } from '../support/billing.ts';
import { addBusiness, addProduct, addSupplier, fillCart, placeOrder } from '../support/builders.ts';
import { mailTo } from '../support/links.ts';
import { pdfText } from '../support/pdf.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
const books = bookkeeping(world);
const refusalOf = async (call, input) => (await world.admin.attempt(call, input)).body;

/** An order of one line, $100.00 with GST $110.00 unless told otherwise. */
async function ordered(product = {}, quantity = 1, business) {
  const practice = business ?? (await addBusiness(world));
  const productId = await addProduct(world, { price: 10_000, ...product });
  const order = await placeOrder(practice, { [productId]: quantity });
  return { ...practice, order, productId, invoiceId: order.invoice.id };
}

test('an invoice is paid in parts, never by more than is owed, and each part is receipted', async () => {
  const { invoiceId, owner } = await ordered();
  expect(await books.pay(invoiceId, 4000, { reference: 'Batch 12', on: '2026-03-01' })).toMatchObject({
    status: 'partPaid',
    owed: 7000,
    payments: [{ amount: 4000, method: 'transfer', reference: 'Batch 12', on: '2026-03-01' }],
  });
  expect((await refusalOf(recordPayment, { invoiceId, amount: 7001 })).fields).toEqual({
    amount: 'Only $70.00 is owed on this invoice.',
  });
  expect((await refusalOf(recordPayment, { invoiceId, amount: 1, on: '2026-03-03' })).fields).toEqual({
    on: 'This date is in the future.',
  });
  expect((await refusalOf(recordPayment, { invoiceId, amount: 1, on: '2025-03-02' })).msg).toContain(
    'before the invoice',
  );
  expect((await refusalOf(recordPayment, { invoiceId, amount: 0 })).code).toBe('invalid');
  expect(await books.pay(invoiceId, 7000)).toMatchObject({ status: 'paid', owed: 0 });
  expect((await refusalOf(recordPayment, { invoiceId, amount: 1 })).code).toBe('nothing_owed');

  const receipts = (await mailTo(world, owner.user.email)).filter(({ subject }) =>
    subject.startsWith('Payment'),
  );
  expect(receipts.map(({ body }) => body).join()).toContain('$70.00 is still to pay');
  expect(receipts).toHaveLength(2);
});

test('a payment that is sent twice counts once, and two at once cannot overpay', async () => {
  const { invoiceId } = await ordered();
  const send = (key, amount) => world.admin.attempt(recordPayment, { invoiceId, amount }, { key });
  await Promise.all([send('twice', 1000), send('twice', 1000)]);
  const rivals = await Promise.all([send('one', 6000), send('other', 6000)]);
  expect(rivals.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect((await books.invoice(invoiceId)).paid).toBe(7000);
});

test('a mistaken payment is reversed once, and a bounced one even after a refund', async () => {
  const { invoiceId, productId } = await ordered();
  const [{ id }] = (await books.pay(invoiceId, 11_000)).payments;
  expect(await world.admin.call(reversePayment, { id, reason: 'Wrong clinic' })).toMatchObject({
    status: 'unpaid',
    owed: 11_000,
    payments: [{ status: 'reversed', problem: 'Wrong clinic' }],
  });
  expect((await refusalOf(reversePayment, { id, reason: 'Again' })).code).toBe('not_reversible');

  const second = (await books.pay(invoiceId, 11_000)).payments[1];
  await books.credit(invoiceId, [{ key: productId, amount: 1100 }]);
  await world.admin.call(recordRefund, { invoiceId, amount: 1100 });
  expect(await world.admin.call(reversePayment, { id: second.id, reason: 'Bounced' })).toMatchObject({
    status: 'unpaid',
    owed: 11_000,
  });
});

test('$80 and $20 with a $10 voucher are refunded as $19.80 and $79.20, and no line twice', async () => {
  const practice = await addBusiness(world);
  const { nurse, clinicId } = practice;
  const supplierId = await addSupplier(world);
  const [eighty, twenty] = [
    await addProduct(world, { supplierId, price: 8000, name: 'Serum' }),
    await addProduct(world, { supplierId, price: 2000, name: 'Balm' }),
  ];
  await world.admin.call(createVoucher, { code: 'TEN', value: { kind: 'amount', cents: 1000 } });
  await fillCart(practice, { [eighty]: 1, [twenty]: 1 });
  await nurse.call(applyVoucher, { clinicId, code: 'TEN' });
  const order = await nurse.call(checkOut, { clinicId, expectedTotal: 9900 });
  const invoiceId = order.invoice.id;
  await books.pay(invoiceId, 9900);
  expect((await refusalOf(recordRefund, { invoiceId, amount: 1 })).code).toBe('no_refund_due');

  const first = (await books.credit(invoiceId, [{ key: twenty }])).body.data;
  expect(first).toMatchObject({ status: 'refundDue', unreturned: 1980, note: { total: 1980 } });
  expect((await refusalOf(recordRefund, { invoiceId, amount: 1981 })).code).toBe('over_refund');
  expect((await world.admin.call(recordRefund, { invoiceId, amount: 1980 })).status).toBe('partRefunded');
  expect((await books.credit(invoiceId, [{ key: eighty }])).body.data.note.total).toBe(7920);
  expect((await world.admin.call(recordRefund, { invoiceId, amount: 7920 })).status).toBe('refunded');
  expect((await books.credit(invoiceId, [{ key: twenty }])).body.msg).toContain(
    'Nothing of Balm is left to credit.',
  );

  const note = pdfText(await nurse.call(invoiceDocument, { id: first.note.id }));
  for (const words of ['Adjustment note', 'Balm', '$1.80', 'Credited AUD $19.80', 'Reason: Damaged'])
    expect(note).toContain(words);
  expect((await nurse.call(getOrder, { id: order.id })).credited).toBe(9900);
});

test('parts of a line add up to it, and cancelling credits only what is left', async () => {
  const { invoiceId, productId, order } = await ordered({ price: 1035, customDeliveryFee: 1200 }, 3);
  const delivery = (await books.invoice(invoiceId)).items[1].key;
  for (const amount of [1, 1000, 5])
    await books.credit(invoiceId, [
      { key: productId, amount },
      { key: delivery, amount: 7 },
    ]);
  expect((await books.credit(invoiceId, [{ key: productId, amount: 2411 }])).body.msg).toContain(
    'Only $24.10',
  );
  expect((await books.credit(invoiceId, [{ key: 'other' }])).status).toBe(400);
  expect((await books.credit(invoiceId, [{ key: productId, amount: 0 }])).status).toBe(400);
  expect((await books.credit(invoiceId, [{ key: delivery }, { key: delivery }])).status).toBe(400);

  await world.admin.call(setOrderStatus, { id: order.id, status: 'cancelled', reason: 'Not wanted' });
  expect(await books.invoice(invoiceId)).toMatchObject({ status: 'void', total: 4616, credited: 4616 });
  const documents = await world.database.read
    .selectFrom('invoices')
    .select('tax')
    .where('orderId', '=', order.id)
    .execute();
  expect(documents.reduce((total, { tax }) => total + tax, 0)).toBe(0);
});

test('ending a short delivery never credits what was credited by hand', async () => {
  const { invoiceId, productId, order, nurse } = await ordered({}, 3);
  const [part] = order.parts;
  await nurse.call(receiveOrder, { id: order.id, lines: [{ lineId: part.lines[0].id, packs: 1 }] });
  await books.credit(invoiceId, [{ key: productId, amount: 15_000 }]);
  await world.admin.call(setOrderStatus, {
    id: order.id,
    partId: part.id,
    status: 'cancelled',
    reason: 'Lost',
  });
  expect(await books.invoice(invoiceId)).toMatchObject({ total: 33_000, credited: 22_000, owed: 11_000 });
});

test('orders, invoices and their exports take `clinic` for `clinicId`', async () => {
  const [mine, other] = [await ordered(), await ordered()];
  const found = async (list, filters) => (await world.admin.call(list, filters)).items.map(({ id }) => id);
  expect(await found(listOrders, { clinic: mine.clinicId })).toEqual([mine.order.id]);
  expect(await found(listInvoices, { clinic: mine.clinicId })).toEqual([mine.invoiceId]);
  expect(rowsOf(await world.admin.call(invoicesCsv, { clinic: mine.clinicId }))).toHaveLength(1);
  expect((await mine.owner.attempt(listInvoices, { clinic: other.clinicId })).status).toBe(404);
});

test("an invoice is overdue by its clinic's calendar, and the bands add up to what is owed", async () => {
  const first = await ordered();
  const { owner, clinicId } = first;
  const ages = async () => (await owner.call(getAgeing, { clinicId })).bands.map(({ owed }) => owed);
  const overdue = async () =>
    (await owner.call(listInvoices, { filter: 'overdue' })).items.map(({ daysOverdue }) => daysOverdue);

  // It is due on 16 March, which ends in Sydney at 13:00 UTC.
  world.now = '2026-03-16T12:59:00.000Z';
  expect([await ages(), await overdue()]).toEqual([[11_000, 0, 0, 0], []]);
  world.now = '2026-03-16T13:00:00.000Z';
  expect([await ages(), await overdue()]).toEqual([[0, 11_000, 0, 0], [1]]);

  world.now = '2026-04-16T01:00:00.000Z';
  const second = await ordered({ price: 2000 }, 1, first);
  await books.pay(first.invoiceId, 1000);
  expect([await ages(), await overdue()]).toEqual([[2200, 0, 10_000, 0], [31]]);
  const found = async (filters) => (await owner.call(listInvoices, filters)).items.map(({ id }) => id);
  expect(await found({ year: 2026, month: 4 })).toEqual([second.invoiceId]);
  expect(await found({ status: 'partPaid' })).toEqual([first.invoiceId]);
  expect(await found({ search: second.order.number })).toEqual([second.invoiceId]);
  expect(await found({ year: 2025 })).toEqual([]);
  expect(rowsOf(await owner.call(invoicesCsv, { filter: 'upTo60' }))).toMatchObject([
    { Owed: '100', 'Days overdue': '31' },
  ]);
  expect((await first.nurse.call(getInvoice, { id: first.invoiceId })).actions).toEqual(['pay']);
});

test('on 31 March the export of lines starts on 28 February, and its credits are negative numbers', async () => {
  const business = await addBusiness(world);
  for (const [day, name] of [
    ['02-27', 'Too early'],
    ['02-28', '=1+1'],
  ]) {
    world.now = `2026-${day}T01:00:00.000Z`;
    Object.assign(business, await ordered({ name }, 1, business));
  }
  world.now = '2026-03-31T01:00:00.000Z';
  await books.credit(business.invoiceId, [{ key: business.productId, amount: 1100 }]);

  const { headers, body } = await business.owner.attempt({ ...clinicInvoicesCsv, method: 'POST' });
  expect(headers.get('content-disposition')).toContain('2026-02-28-to-2026-03-31.csv');
  expect(rowsOf(body)).toMatchObject([
    { Date: '2026-02-28', Line: "'=1+1", 'Before tax': '100', Tax: '10', Amount: '110' },
    { Document: 'Adjustment note', Adjusts: business.order.invoice.number, Tax: '-1', Amount: '-11' },
  ]);
  expect(rowsOf(await business.owner.call(clinicInvoicesCsv, { span: 'year' }))).toHaveLength(3);
  expect((await business.owner.attempt(clinicInvoicesCsv, { from: '2026-04-01' })).status).toBe(400);
});

test("chosen invoices, or a month's, are saved as one zip of PDFs", async () => {
  const first = await ordered();
  const second = await ordered({}, 2, first);
  await ordered();
  const { note } = (await books.credit(first.invoiceId, [{ key: first.productId }])).body.data;
  async function zipOf(call, input) {
    const { id } = await first.owner.call(call, input);
    await runWaitingExports(world.server.services);
    expect(await first.owner.call(getExport, { id })).toMatchObject({ status: 'ready', percentage: 100 });
    return unzipSync(await first.owner.call(saveExport, { id }));
  }
  const nameOf = ({ number }) => `${number} Marsh Manly.pdf`;

  const chosen = await zipOf(startInvoicesExport, { invoiceIds: [second.invoiceId] });
  expect(Object.keys(chosen)).toEqual([nameOf(second.order.invoice)]);
  expect(pdfText(Object.values(chosen)[0])).toContain('Total AUD $220.00');
  expect(Object.keys(await zipOf(startMonthOfInvoices, { year: 2026, month: 3 }))).toEqual(
    [first.order.invoice, second.order.invoice, note].map(nameOf),
  );
  expect((await first.owner.attempt(startMonthOfInvoices, { year: 2026, month: 1 })).body.code).toBe(
    'nothing_to_export',
  );
});

test('the transaction log is searched and summed, and the database refuses to change it', async () => {
  const { invoiceId, productId, order } = await ordered();
  await books.pay(invoiceId, 11_000, { reference: '100% of it' });
  await books.credit(invoiceId, [{ key: productId, amount: 2200 }]);
  await world.admin.call(recordRefund, { invoiceId, amount: 2200 });

  const search = order.invoice.number;
  const log = await world.admin.call(listTransactions, { search, year: 2026, month: 3, dir: 'asc' });
  expect(log.items.map(({ kind, billed, cash }) => [kind, billed, cash])).toEqual([
    ['invoice', 11_000, 0],
    ['payment', 0, 11_000],
    ['adjustment', -2200, 0],
    ['refund', 0, -2200],
  ]);
  expect(log.sums).toEqual({ billed: 8800, cash: 8800 });
  expect((await world.admin.call(listTransactions, { search: '%' })).total).toBe(1);
  expect((await world.admin.call(listTransactions, { year: 2020 })).sums).toEqual({ billed: 0, cash: 0 });
  expect(rowsOf(await world.admin.call(transactionsCsv, { search, kind: 'refund' }))).toMatchObject([
    { 'Money in': '-22' },
  ]);
  await expect(world.database.transact((tx) => tx.deleteFrom('transactions').execute())).rejects.toThrow(
    'append-only',
  );
});
