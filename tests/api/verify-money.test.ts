import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { checkRules } from '#server/features/verifying/rules.ts';
import { recordRefund, reversePayment } from '#shared/payments/contract.ts';
import { confirmPaid } from '#shared/payouts/contract.ts';
import { createVoucher } from '#shared/vouchers/contract.ts';
import { addBilledPractice, bookkeeping, IN_APRIL, IN_MAY, MARCH } from '../support/billing.ts';
import { addProduct, placeOrder } from '../support/builders.ts';
import { one, openTill } from '../support/till.ts';
import { brokenRules, SOUND, verify } from '../support/verifying.ts';
import { IS_POSTGRES, useWorld } from '../support/world.ts';

const world = useWorld();
const books = bookkeeping(world);

/** INV-000001 is for stock, 2 is paid, credited and refunded, 3 had a payment reversed, and 4 and 5 are monthly. */
beforeAll(async () => {
  const practice = await addBilledPractice(world, 2500, { clinic: { name: 'Reef' } });
  const productId = await addProduct(world, { price: 10_000 });
  const [{ invoice: refunded }, { invoice: bounced }] = [
    await placeOrder(practice, { [productId]: 1 }),
    await placeOrder(practice, { [productId]: 2 }),
  ];
  await books.pay(refunded.id, 11_000);
  await books.credit(refunded.id, [{ key: productId, amount: 1100 }]);
  await world.admin.call(recordRefund, { invoiceId: refunded.id, amount: 1100 });
  await books.pay(bounced.id, 500);
  const [{ id }] = (await books.invoice(bounced.id)).payments;
  await world.admin.call(reversePayment, { id, reason: 'Bounced' });
  await world.admin.call(createVoucher, { code: 'TEN', value: { kind: 'amount', cents: 1000 } });

  const till = await openTill(world, { practice });
  await till.refund(await till.sell([one(till.balm)], 2499), [{ position: 0, amount: 1000 }]);
  await till.sell([one(till.facial)], 11_000);
  await till.sell([one(till.facial)], 11_000);

  const doctorId = practice.doctor.user.id;
  await books.setPayer();
  await books.setPayee(doctorId, { taxNumber: '53004085616', isTaxRegistered: true });
  await practice.sign();
  world.now = IN_APRIL;
  await books.close(MARCH);
  const report = await books.draftOf(doctorId);
  await books.payOut(report);
  await world.admin.call(confirmPaid, { reportIds: [report.id] });
  await practice.sign();
  world.now = IN_MAY;
  await books.close({ year: 2026, month: 4 });
  await books.payOut(await books.draftOf(doctorId));
  await (await practice.prepare({ Forehead: 4 })).complete();
});

const GUARDED = ['invoices', 'transactions', 'receipts', 'receipt_lines', 'till_stock_changes'];
const UNGUARDING = IS_POSTGRES
  ? ['set local session_replication_role = replica']
  : [
      'pragma defer_foreign_keys = on',
      ...GUARDED.flatMap((table) => [`drop trigger ${table}_no_update`, `drop trigger ${table}_no_delete`]),
    ];

/** What is found after a change by someone with the database's own password. The change is then undone. */
async function foundAfter(change) {
  const undo = new Error('Undo');
  let found;
  const tampering = world.database.transact(async (tx) => {
    for (const statement of [...UNGUARDING, change]) await sql.raw(statement).execute(tx);
    found = await brokenRules({ ...world.server.services, database: { read: tx } });
    throw undo;
  });
  await expect(tampering).rejects.toBe(undo);
  return found;
}

const second = "(select id from invoices where number = 'INV-000002')";
const receipt = (serial) => `(select id from receipts where kind = 'sale' and serial = ${serial})`;

const TAMPERINGS = [
  ["update invoices set total = 1 where number = 'ADJ-000001'", /from its lines.*ADJ-000001/],
  [`update invoices set snapshot = replace(snapshot, '"net":10000', '"net":9000')`, /lines.*INV-000002\.$/],
  [`update invoices set snapshot = '{' where id = ${second}`, /from its lines.*INV-000002\.$/],
  [`update receivables set status = 'unpaid' where id = ${second}`, /status.*INV-000002\.$/],
  [`update receivables set owed = 1 where id = ${second}`, /^What is owed.*INV-000002\.$/],
  [`delete from receivables where id = ${second}`, /^What is owed.*INV-000002\.$/],
  ["update payments set amount = 1 where status = 'paid'", /^What is owed.*INV-000002\.$/],
  ["update payments set status = 'paid'", /^What is owed.*INV-000003\.$/],
  ['delete from refunds', /^What is owed.*INV-000002\.$/],
  ["delete from invoices where kind = 'adjustment'", /^What is owed.*INV-000002\.$/],
  ["delete from transactions where kind = 'invoice'", /log.*INV-000001, .*INV-000005\.$/],
  ['delete from transactions', /log.*ADJ-000001, .*INV-000004 and 2 more\.$/],
  ["update transactions set amount = 1 where kind = 'adjustment'", /log.*ADJ-000001\.$/],
  ["update transactions set kind = 'payment' where kind = 'reversal'", /log.*INV-000003\.$/],
  ["delete from transactions where kind = 'refund'", /log.*INV-000002\.$/],
  ["delete from transactions where kind = 'payout'", /log.*STM-000001\.$/],
  ["delete from payments where status = 'reversed'", /log.*INV-000003\.$/],
  [`update invoices set order_id = null where id = ${second}`, /^Each order.*ORD-000002\.$/],
  ['update order_lines set net = 1 where net = 20000', /^Each order.*ORD-000003\.$/],
  ['update order_lines set tax = 1 where net = 20000', /^Each order.*ORD-000003\.$/],
  ['update order_parts set delivery_fee = 1', /^Each order.*ORD-000001/],
  ['update orders set credited = 0', /^Each order.*ORD-000002\.$/],
  ['update vouchers set uses = 1', /voucher.*TEN\.$/],
  ['update charges set amount = 1', /monthly invoice.*INV-000004, INV-000005\.$/],
  ['update earnings set amount = 1', /doctor's report.*STM-000001, STM-000002\.$/],
  ['update earnings set tax = 1', /doctor's report.*for STM-000001, STM-000002\.$/],
  ['update charges set doctor_id = null', /doctor's report.*INV-000004, INV-000005\.$/],
  ['update payouts set total = 1', /payout covers.*PAY-000001, PAY-000002\.$/],
  ['update payouts set total = total + 1', /payout covers.*for PAY-000002\.$/],
  ["update doctor_reports set payout_id = null where status = 'paid'", /payout covers.*STM-000001\.$/],
  ["update orders set number = 'ORD-000009' where number = 'ORD-000002'", /gap.*order numbers\.$/],
  ["update orders set number = 'ORD-1' where number = 'ORD-000002'", /repeat.*order numbers\.$/],
  ["update counters set value = 6 where name = 'invoice'", /gap.*invoice numbers\.$/],
  ["delete from counters where name = 'payout'", /gap.*payout numbers\.$/],
  ['update counters set value = 0', /adjustment numbers, invoice numbers, order numbers, payout numbers\.$/],
  [
    `update receipt_lines set amount = 1 where receipt_id = ${receipt(2)}`,
    /till receipt.*Reef \w+-000002\.$/,
  ],
  ['update receipt_lines set position = 7 where amount = 1000', /till receipt.*Reef \w+-000001\.$/],
  [`update receipts set serial = 9 where id = ${receipt(3)}`, /receipts are numbered.*Reef\.$/],
  [`update receipts set position = 9 where id = ${receipt(3)}`, /receipts are numbered.*Reef\.$/],
  ['update order_lines set received_quantity = 0', /has received.*ORD-000001\.$/],
  ['update chart_points set quantity = 5000', /doses are in.*Reef on 2026-05-04\.$/],
  ['delete from visit_postings', /doses are in.*Reef on 2026-05-04\.$/],
  ["update till_items set stock = 1 where name = 'Balm'", /retail.*Reef Balm\.$/],
];
const SQLITE_TAMPERINGS = [['delete from suppliers', /points at.*order_parts to suppliers/]];

test('sound books pass, beside the running server', async () => {
  expect(await verify(world)).toMatchObject(SOUND);
});

test.each([...TAMPERINGS, ...(IS_POSTGRES ? [] : SQLITE_TAMPERINGS)])('finds: %s', async (change, words) => {
  expect(await foundAfter(change)).toContainEqual(expect.stringMatching(words));
});

test('every rule is shown to fail above, but for the damaged file, which has its own test', async () => {
  const found = [];
  for (const [change] of TAMPERINGS) found.push(...(await foundAfter(change)));
  const claims = await Array.fromAsync(checkRules({ database: world.database }));
  expect(claims.filter(({ claim }) => !found.some((line) => line.startsWith(claim)))).toEqual([]);
});

test('a fault in money alone makes the command exit with 1', async () => {
  await world.database.transact((tx) => tx.updateTable('vouchers').set({ uses: 3 }).execute());
  expect(await verify(world)).toEqual({
    code: 1,
    printed: expect.stringContaining("FAULT  Each voucher's uses are its orders that stand. Not so for TEN."),
  });
});
