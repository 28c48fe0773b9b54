import { beforeAll, expect, test } from 'vitest';
import { createLevel } from '#shared/account-levels/contract.ts';
import { associateClinic } from '#shared/associations/contract.ts';
import {
  closeClinic,
  getClinic,
  reopenClinic,
  transferClinic,
  updateClinic,
} from '#shared/clinics/contract.ts';
import {
  approveDispenseRequest,
  createDispenseRequest,
  dispense,
  getDispenseRequest,
  listDispensable,
} from '#shared/dispensing/contract.ts';
import {
  listClinicRates,
  saveClinicRate,
  saveDefaultRate,
  saveFranchiseRate,
} from '#shared/doctor-rates/contract.ts';
import { getInvoice, invoiceDocument, listInvoices } from '#shared/invoices/contract.ts';
import {
  addCharge,
  clearBills,
  getBill,
  getMonthlyRun,
  issueBills,
  prepareMonth,
  reopenBill,
  sendBill,
  updateCharge,
  voidBill,
} from '#shared/monthly-run/contract.ts';
import { listNotifications } from '#shared/notifications/contract.ts';
import { switchMonthlyBilling } from '#shared/payouts/contract.ts';
import { addPerson } from '#shared/people/contract.ts';
import { saveSettings } from '#shared/settings/contract.ts';
import { collectRecentFees } from '#server/features/monthly-run/collecting.ts';
import { addBilledPractice, bookkeeping, IN_APRIL, IN_MAY, MARCH } from '../support/billing.ts';
import { addBusiness, addClinic, identity } from '../support/builders.ts';
import { mailTo } from '../support/links.ts';
import { pdfText } from '../support/pdf.ts';
import { addTreatingPractice } from '../support/treating.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
const books = bookkeeping(world);
const refusalOf = async (call, input) => (await world.admin.attempt(call, input)).body;
const amountsOf = ({ charges }) => charges.map(({ kind, amount }) => [kind, amount]);
const editing = ({ id, version }) => ({ invoiceId: id, version });

beforeAll(() => world.admin.call(saveSettings, { version: 1, dispenseFee: 1500 }));

async function joinLevel({ clinicId }, name) {
  const { id: accountLevelId } = await world.admin.call(createLevel, { name, monthlyFee: 9900 });
  await world.admin.call(updateClinic, {
    ...(await world.admin.call(getClinic, { id: clinicId })),
    accountLevelId,
  });
}

test("a clinic's rate comes before its franchise's, and that before the network's", async () => {
  const franchise = await addBusiness(world, 'franchise');
  const { organizationId: franchiseId, owner } = franchise;
  const [associated, independent] = [await addClinic(world), await addClinic(world)];
  await world.admin.call(associateClinic, { clinicId: associated.clinicId, franchiseId });
  const rates = () =>
    Promise.all(
      [franchise, associated, independent].map(
        async ({ clinicId }) => (await world.admin.call(listClinicRates, { clinicId })).items[0].amount,
      ),
    );

  expect(await rates()).toEqual([null, null, null]);
  await world.admin.call(saveDefaultRate, { amount: 2000 });
  await owner.call(saveFranchiseRate, { franchiseId, amount: 3000 });
  expect(await rates()).toEqual([3000, 3000, 2000]);
  await owner.call(saveClinicRate, { clinicId: franchise.clinicId, amount: 0 });
  expect(await rates()).toEqual([0, 3000, 2000]);
  expect((await world.admin.call(listNotifications)).items[0].body).toMatch(/doctor rate of .* to \$0\.00/);
  expect((await owner.attempt(saveClinicRate, { clinicId: associated.clinicId, amount: 1 })).status).toBe(
    403,
  );
  await owner.call(saveClinicRate, { clinicId: franchise.clinicId, amount: null });
  await world.admin.call(saveDefaultRate, { amount: null });
  expect(await rates()).toEqual([3000, 3000, null]);
});

test('a month collects scripts, dispensing and the level, and running it twice bills nobody twice', async () => {
  const practice = await addBilledPractice(world);
  const { nurse, owner, clinicId } = practice;
  await joinLevel(practice, 'Gold');
  const { patientId } = await practice.treat({ Forehead: 4 }, { course: { treatments: 3 } });
  await practice.sign();
  await (await practice.arrive()).request({ Forehead: 4 });
  const [{ scriptItemId }] = (await nurse.call(listDispensable, { patientId })).items;
  const ask = () =>
    nurse.call(createDispenseRequest, { patientId, lines: [{ scriptItemId, quantity: 4000 }] });
  const [{ id }] = [await ask(), await ask()];
  await world.admin.call(approveDispenseRequest, { id });
  const [line] = (await nurse.call(getDispenseRequest, { id })).lines;
  await world.admin.call(dispense, {
    id,
    lines: [{ id: line.id, quantity: 100_000, batchNumber: 'D1', expiresOn: '2028-01-31' }],
  });
  // The treated script keeps the rate of its day.
  await world.admin.call(saveClinicRate, { clinicId, amount: 3035 });

  const draft = await books.prepare(practice);
  expect(amountsOf(draft)).toEqual([
    ['level', 9900],
    ['script', 2500],
    ['script', 3035],
    ['dispense', 1500],
  ]);
  expect(draft).toMatchObject({ tax: 1694, total: 18_629 });
  const issuing = { ...MARCH, invoiceId: draft.id, expectedTotal: 18_629 };
  expect((await refusalOf(issueBills, issuing)).code).toBe('month_not_over');

  world.now = IN_APRIL;
  expect((await refusalOf(issueBills, { ...issuing, expectedTotal: 18_000 })).code).toBe('total_changed');
  const answers = await Promise.all([1, 2].map(() => world.admin.attempt(issueBills, issuing)));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect(await books.prepare(practice)).toBeUndefined();

  const { items } = await owner.call(listInvoices, { kind: 'monthly' });
  expect(items).toMatchObject([{ subject: 'Fees for March 2026', total: 18_629, dueOn: '2026-04-16' }]);
  const text = pdfText(await owner.call(invoiceDocument, { id: items[0].id }));
  for (const words of [
    'Tax invoice',
    'Fees for March 2026',
    'Ivo Penn',
    'Gold account level',
    'Total AUD $186.29',
  ])
    expect(text).toContain(words);
  expect(text).not.toContain('Testa');
  expect(
    (await mailTo(world, owner.user.email)).filter(({ invoiceId }) => invoiceId === items[0].id),
  ).toHaveLength(1);
  expect((await nurse.call(listInvoices, { kind: 'monthly' })).total).toBe(0);
  for (const call of [getInvoice, invoiceDocument])
    expect((await nurse.attempt(call, { id: items[0].id })).status).toBe(404);
});

test("a script belongs to its clinic's month, and a level to no month before it was joined", async () => {
  const practice = await addBilledPractice(world);
  for (const now of ['2026-03-31T12:30:00.000Z', '2026-03-31T13:30:00.000Z']) {
    world.now = now;
    await practice.sign();
  }
  await joinLevel(practice, 'Silver');
  await collectRecentFees(world.server.services);
  const [[march], [april]] = [
    await books.billsOf(practice),
    await books.billsOf(practice, { year: 2026, month: 4 }),
  ];
  expect(march.charges.map(({ earnedOn }) => earnedOn)).toEqual(['2026-03-31']);
  expect(april.charges.map(({ kind, earnedOn }) => [kind, earnedOn])).toEqual([
    ['level', '2026-04-01'],
    ['script', '2026-04-01'],
  ]);
});

test('a script with no rate is listed and held back, while the rest is invoiced', async () => {
  const practice = await addBilledPractice(world, null);
  const { clinicId, doctor } = practice;
  await joinLevel(practice, 'Bronze');
  await practice.treat({ Forehead: 4 });
  world.now = IN_APRIL;
  const draft = await books.prepare(practice);
  const preview = await world.admin.call(getMonthlyRun, MARCH);
  expect(preview.missingRates).toEqual([{ id: clinicId, name: 'Marsh Manly', count: 1 }]);
  expect(preview.missingAccounts).toContainEqual({ id: doctor.user.id, name: 'Ivo Penn' });
  expect((await books.issue(draft)).total).toBe(10_890);

  const held = await books.prepare(practice);
  expect(held).toMatchObject({ heldCount: 1, total: 0 });
  await world.admin.call(saveClinicRate, { clinicId, amount: 4000 });
  expect((await world.admin.call(getMonthlyRun, MARCH)).missingRates).toEqual([]);
  expect((await refusalOf(issueBills, { ...MARCH, invoiceId: held.id, expectedTotal: 0 })).code).toBe(
    'not_prepared',
  );
  expect((await books.issue(await books.prepare(practice))).total).toBe(4400);
  expect((await books.draftOf(doctor.user.id)).fees).toBe(4000);
});

test('lines are changed, waived and added until it is issued, and the update is mailed', async () => {
  const practice = await addBilledPractice(world);
  const { doctor, owner } = practice;
  await practice.sign();
  await practice.sign();
  world.now = IN_APRIL;
  const first = await books.prepare(practice);
  const [one, other] = first.charges;
  let bill = await world.admin.call(updateCharge, { ...one, ...editing(first), amount: 1000 });
  expect((await refusalOf(updateCharge, { ...other, ...editing(first) })).code).toBe('stale');
  bill = await world.admin.call(updateCharge, { ...other, ...editing(bill), isWaived: true });
  const extra = { description: 'Review call', amount: 700, earnedOn: '2026-03-20', isTaxFree: true };
  expect((await refusalOf(addCharge, { ...extra, ...editing(bill), earnedOn: '2026-04-01' })).code).toBe(
    'invalid',
  );
  expect((await refusalOf(addCharge, { ...extra, ...editing(bill), doctorId: owner.user.id })).code).toBe(
    'not_found',
  );
  await world.admin.call(addCharge, { ...extra, ...editing(bill), doctorId: doctor.user.id });

  bill = await books.prepare(practice);
  expect(bill).toMatchObject({ lineCount: 2, tax: 100, total: 1800 });
  expect(await world.admin.call(sendBill, { invoiceId: bill.id })).toEqual({
    recipients: [owner.user.email],
  });
  const update = (await mailTo(world, owner.user.email)).find(({ subject }) => subject.includes('upcoming'));
  for (const words of ['Ivo Penn: $10.00', ': waived', 'Review call', '$18.00'])
    expect(update.body).toContain(words);
  expect((await owner.call(getBill, { invoiceId: bill.id })).actions).toEqual([]);

  const issued = await books.issue(bill);
  expect((await refusalOf(updateCharge, { ...one, ...editing(issued) })).code).toBe('wrong_state');
  await books.setPayee(doctor.user.id, { taxNumber: '53004085616', isTaxRegistered: true });
  expect(await books.draftOf(doctor.user.id)).toMatchObject({ fees: 1700, tax: 100 });
});

test('voiding credits the clinic and the doctor, and the fees return only when billed again', async () => {
  const practice = await addBilledPractice(world);
  await practice.sign();
  world.now = IN_APRIL;
  const { id: invoiceId, invoice } = await books.issue(await books.prepare(practice));
  await books.pay(invoice.id, 1000);
  await world.admin.call(voidBill, { invoiceId, reason: 'Wrong rate' });
  expect(await books.invoice(invoice.id)).toMatchObject({ credited: 2750, unreturned: 1000 });
  expect((await practice.owner.call(listInvoices, { status: 'void' })).items).toMatchObject([
    { id: invoice.id },
  ]);
  expect(await books.draftOf(practice.doctor.user.id)).toMatchObject({ fees: 0, problem: 'Nothing to pay' });
  expect((await refusalOf(voidBill, { invoiceId, reason: 'Again' })).code).toBe('wrong_state');
  expect(await books.prepare(practice)).toBeUndefined();

  const draft = await world.admin.call(reopenBill, { invoiceId });
  expect((await refusalOf(reopenBill, { invoiceId })).code).toBe('wrong_state');
  await world.admin.call(voidBill, { invoiceId: draft.id, reason: 'Not yet' });
  expect((await books.issue(await world.admin.call(reopenBill, { invoiceId: draft.id }))).total).toBe(2750);
  expect((await books.draftOf(practice.doctor.user.id)).fees).toBe(2500);
});

test('clearing drops only upcoming invoices, whose fees come back as they were first priced', async () => {
  const [issued, waiting] = [await addBilledPractice(world), await addBilledPractice(world)];
  for (const practice of [issued, waiting]) await practice.sign();
  world.now = IN_APRIL;
  await books.issue(await books.prepare(issued));
  const draft = await books.prepare(waiting);
  await world.admin.call(updateCharge, { ...draft.charges[0], ...editing(draft), amount: 1 });
  await world.admin.call(saveClinicRate, { clinicId: waiting.clinicId, amount: 0 });

  await world.admin.call(clearBills, MARCH);
  expect(await books.billsOf(waiting)).toEqual([]);
  await world.admin.call(prepareMonth, MARCH);
  expect(await books.billsOf(issued)).toMatchObject([{ status: 'issued', total: 2750 }]);
  expect(await books.billsOf(waiting)).toMatchObject([{ status: 'draft', total: 2750 }]);
});

test('a doctor is not billed for their own scripts once they own the business', async () => {
  const practice = await addTreatingPractice(world);
  const { doctor, clinicId, organizationId } = practice;
  await world.admin.call(saveClinicRate, { clinicId, amount: 2500 });
  await practice.treat({ Forehead: 1 });
  await books.prepare(practice);
  await world.admin.call(addPerson, {
    ...identity({ email: doctor.user.email, firstName: 'Ivo', lastName: 'Penn' }),
    userType: 'orgOwner',
    organizationId,
  });
  await practice.treat({ Forehead: 1 });
  expect(amountsOf(await books.prepare(practice))).toEqual([['script', 2500]]);
});

test('a new rate or level does not reach back, to a free fee or a cleared one', async () => {
  const practice = await addBilledPractice(world, 0);
  await joinLevel(practice, 'Platinum');
  await practice.sign();
  await books.prepare(practice);
  world.now = IN_APRIL;
  await world.admin.call(saveClinicRate, { clinicId: practice.clinicId, amount: 2500 });
  await joinLevel(practice, 'Copper');
  await world.admin.call(clearBills, MARCH);
  expect((await books.prepare(practice)).charges).toMatchObject([{ description: 'Platinum account level' }]);
});

test('a clinic changes hands only once its ended months are invoiced', async () => {
  const practice = await addBilledPractice(world);
  const handOver = { clinicId: practice.clinicId, organizationId: (await addBusiness(world)).organizationId };
  await practice.sign();
  world.now = IN_APRIL;
  const draft = await books.prepare(practice);
  expect((await refusalOf(transferClinic, handOver)).code).toBe('not_invoiced');
  await books.issue(draft);
  expect((await world.admin.attempt(transferClinic, handOver)).status).toBe(200);
});

test('a clinic that reopens is not billed for a month in which it was closed', async () => {
  const clinic = await addClinic(world);
  await joinLevel(clinic, 'Tin');
  await world.admin.call(closeClinic, { id: clinic.clinicId });
  world.now = IN_MAY;
  await world.admin.call(reopenClinic, { id: clinic.clinicId });
  expect(await books.prepare(clinic, { year: 2026, month: 4 })).toBeUndefined();
  expect(amountsOf(await books.prepare(clinic, { year: 2026, month: 5 }))).toEqual([['level', 9900]]);
});

test('with monthly billing off, nothing is collected or issued', async () => {
  const practice = await addBilledPractice(world);
  await practice.sign();
  world.now = IN_APRIL;
  await world.admin.call(switchMonthlyBilling, { isOn: false });
  await collectRecentFees(world.server.services);
  expect(await books.billsOf(practice)).toEqual([]);
  expect((await refusalOf(prepareMonth, MARCH)).code).toBe('billing_off');
  expect((await refusalOf(issueBills, { ...MARCH, expectedTotal: 0 })).code).toBe('billing_off');
  expect(await world.admin.call(getMonthlyRun, MARCH)).toMatchObject({ isOn: false, uncollected: 0 });
  await world.admin.call(switchMonthlyBilling, { isOn: true });
});
