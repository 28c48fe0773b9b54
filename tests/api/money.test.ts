/** Random months, played through the API beside a tally that the test keeps for itself. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { saveClinicRate } from '#shared/doctor-rates/contract.ts';
import { clinicInvoicesCsv, listInvoices } from '#shared/invoices/contract.ts';
import { clearBills, reopenBill, voidBill } from '#shared/monthly-run/contract.ts';
import { setOrderStatus } from '#shared/orders/contract.ts';
import { recordRefund, reversePayment } from '#shared/payments/contract.ts';
import { confirmPaid, listReports, takeBackReports } from '#shared/payouts/contract.ts';
import { listTransactions } from '#shared/transactions/contract.ts';
import { sum } from '#shared/values/decimal.ts';
import { addBilledPractice, bookkeeping, rowsOf } from '../support/billing.ts';
import { addProduct, placeOrder } from '../support/builders.ts';
import { brokenRules } from '../support/verifying.ts';
import { START, useWorld } from '../support/world.ts';

const world = useWorld();
const books = bookkeeping(world);
const call = (...args) => world.admin.call(...args);
const cents = (dollars) => Math.round(Number(dollars) * 100);
const withGst = (net) => net + Math.floor((net + 5) / 10);
const shareOf = (amount, percent) => Math.max(1, Math.floor((amount * percent) / 100));

const invoicesOf = async ({ clinicId }) => (await call(listInvoices, { clinicId, limit: 200 })).items;

async function pick(run, which, isWanted) {
  const invoices = (await invoicesOf(run)).filter(isWanted);
  return invoices.length > 0 ? books.invoice(invoices[which % invoices.length].id) : undefined;
}

/** Each answers whether it found something to do. `billed` and `cash` are the test's own tally. */
const STEPS = {
  async order(run, { which, amount }) {
    const quantity = 1 + (which % 3);
    await placeOrder(run, { [await addProduct(world, { price: amount })]: quantity });
    run.billed += withGst(amount * quantity);
    return true;
  },
  async script(run, { amount }) {
    await call(saveClinicRate, { clinicId: run.clinicId, amount });
    await run.treat({ Forehead: 1 });
    run.unbilled.push(amount);
    return true;
  },
  async pay(run, { which, percent }) {
    const invoice = await pick(run, which, ({ owed }) => owed > 0);
    if (!invoice) return false;
    await books.pay(invoice.id, shareOf(invoice.owed, percent));
    run.cash += shareOf(invoice.owed, percent);
    return true;
  },
  async reverse(run, { which }) {
    const payment = (await pick(run, which, ({ paid }) => paid > 0))?.payments.find(
      ({ isReversible }) => isReversible,
    );
    if (!payment) return false;
    await call(reversePayment, { id: payment.id, reason: 'Bounced' });
    run.cash -= payment.amount;
    return true;
  },
  async credit(run, { which, percent }) {
    const invoice = await pick(run, which, ({ total, credited }) => credited < total);
    if (!invoice) return false;
    const { key, uncredited } = invoice.items.find((item) => item.uncredited > 0);
    expect((await books.credit(invoice.id, [{ key, amount: shareOf(uncredited, percent) }])).status).toBe(
      200,
    );
    run.billed -= shareOf(uncredited, percent);
    return true;
  },
  async refund(run, { which, percent }) {
    const invoice = await pick(run, which, ({ owed }) => owed < 0);
    if (!invoice) return false;
    await call(recordRefund, { invoiceId: invoice.id, amount: shareOf(-invoice.owed, percent) });
    run.cash -= shareOf(-invoice.owed, percent);
    return true;
  },
  async cancel(run, { which }) {
    const invoice = await pick(run, which, ({ orderId }) => orderId && !run.ended.has(orderId));
    if (!invoice) return false;
    await call(setOrderStatus, { id: invoice.orderId, status: 'cancelled', reason: 'Not wanted' });
    run.ended.add(invoice.orderId);
    run.billed -= invoice.total - invoice.credited;
    return true;
  },
  async void(run, { which }) {
    const invoice = await pick(run, which, ({ id, kind }) => kind === 'monthly' && !run.ended.has(id));
    if (!invoice) return false;
    await call(voidBill, { invoiceId: invoice.billId, reason: 'Wrong' });
    run.ended.add(invoice.id);
    run.billed -= invoice.total - invoice.credited;
    if (which % 2 === 0) {
      await books.issue(await call(reopenBill, { invoiceId: invoice.billId }));
      run.billed += invoice.total;
    }
    return true;
  },
  async payOut(run, { which }) {
    const report = await books.draftOf(run.doctor.user.id);
    if (!report || report.problem) return false;
    await books.payOut(report);
    await call(which % 3 === 0 ? takeBackReports : confirmPaid, { reportIds: [report.id] });
    return true;
  },
};

async function closeTwice(run, period) {
  await books.prepare(run, period);
  await call(clearBills, period);
  for (let time = 0; time < 2; time++) {
    const draft = await books.prepare(run, period);
    if (draft) await books.issue(draft);
  }
  run.billed += sum(run.unbilled.splice(0).map(withGst));
}

async function expectBalanced(run) {
  const { clinicId, doctor, billed, cash } = run;
  const invoices = await invoicesOf(run);
  const totalOf = (name) => sum(invoices.map((invoice) => invoice[name]));
  expect(totalOf('total') - totalOf('credited')).toBe(billed);
  expect(totalOf('paid') - totalOf('refunded')).toBe(cash);
  expect(cash + totalOf('owed')).toBe(billed);
  expect((await call(listTransactions, { search: run.name })).sums).toEqual({ billed, cash });

  // Read from the documents as they were issued, and not from the rows that the reports are made of.
  const lines = rowsOf(await call(clinicInvoicesCsv, { clinicId, span: 'year' }));
  expect(sum(lines.map(({ Amount }) => cents(Amount)))).toBe(billed);
  const feesBilled = sum(
    lines.filter(({ Line }) => Line.startsWith('Script')).map((line) => cents(line.Amount)),
  );
  expect(sum((await doctor.call(listReports)).items.map(({ total }) => total))).toBe(feesBilled);
  expect(await brokenRules(world.server.services)).toEqual([]);
}

const step = fc.record({
  kind: fc.constantFrom(...Object.keys(STEPS), 'script', 'pay', 'credit', 'refund'),
  which: fc.nat(20),
  amount: fc.integer({ min: 1, max: 40_000 }),
  percent: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 99 })),
});
const months = fc.array(fc.array(step, { minLength: 10, maxLength: 16 }), { minLength: 3, maxLength: 3 });

test('invoices less adjustments equal payments plus what is owed, and doctor reports equal the fees billed', async () => {
  await books.setPayer();
  const done = new Set();
  let runs = 0;
  const property = fc.asyncProperty(months, async (stepsByMonth) => {
    world.now = START;
    const name = `Clinic${1000 + runs++}`;
    const practice = await addBilledPractice(world, null, { clinic: { name } });
    await books.setPayee(practice.doctor.user.id, { taxNumber: '53004085616', isTaxRegistered: true });
    const run = {
      ...practice,
      name,
      billed: practice.order.total,
      cash: 0,
      unbilled: [],
      ended: new Set([practice.order.id]),
    };

    for (const [index, steps] of stepsByMonth.entries()) {
      for (const { kind, ...choices } of steps) if (await STEPS[kind](run, choices)) done.add(kind);
      world.now = `2026-0${index + 4}-02T01:00:00.000Z`;
      await closeTwice(run, { year: 2026, month: index + 3 });
      await expectBalanced(run);
    }
  });
  await fc.assert(property, { seed: 20_260_331, numRuns: 8, endOnFailure: true });
  expect(done).toEqual(new Set(Object.keys(STEPS)));
});
