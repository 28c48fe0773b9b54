import { beforeAll, expect, test } from 'vitest';
import { signIn } from '#shared/auth/contract.ts';
import {
  approveDispenseRequest,
  cancelDispenseRequest,
  createDispenseRequest,
  dispense,
  getDispenseRequest,
  listDispensable,
  receiveDispensed,
  rejectDispenseRequest,
} from '#shared/dispensing/contract.ts';
import { recordDose } from '#shared/drugbook/contract.ts';
import { addEmbedSite, mintEmbedSecret } from '#shared/embedding/contract.ts';
import { mergePatients } from '#shared/patients/contract.ts';
import { openRecall } from '#shared/recalls/contract.ts';
import { endScript } from '#shared/scripts/contract.ts';
import { saveSettings } from '#shared/settings/contract.ts';
import { getStocktake } from '#shared/stocktakes/contract.ts';
import { sendTransfer } from '#shared/transfers/contract.ts';
import { getOffering } from '#shared/visits/contract.ts';
import { addClinic, addMember } from '../support/builders.ts';
import { beginCheck, IN_MAY } from '../support/checks.ts';
import { addTreatingPractice } from '../support/treating.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
beforeAll(() => world.admin.call(saveSettings, { version: 1, dispenseFee: 1500 }));

/** A patient whose script allows two treatments of 20 units. */
async function prescribed() {
  const practice = await addTreatingPractice(world);
  const { nurse } = practice;
  const visit = await practice.prepare({ Forehead: 20 }, { course: { treatments: 2 } });
  const { patientId } = visit;
  const item = async () => (await nurse.call(listDispensable, { patientId })).items[0];
  const { scriptItemId } = await item();
  const ask = async (units, more) =>
    (
      await nurse.attempt(createDispenseRequest, {
        patientId,
        lines: [{ scriptItemId, quantity: units * 1000 }],
        ...more,
      })
    ).body;
  const linesOf = async (id, details) => [
    { id: (await nurse.call(getDispenseRequest, { id })).lines[0].id, ...details },
  ];

  async function deliver(batchNumber) {
    const { id } = (await ask(20)).data;
    const lines = await linesOf(id, { quantity: 100_000, batchNumber, expiresOn: '2028-01-31' });
    await world.admin.call(approveDispenseRequest, { id });
    await world.admin.call(dispense, { id, lines });
    await nurse.call(receiveDispensed, { id, lines });
    return (await practice.stock()).batches.find((batch) => batch.patientId === patientId);
  }
  return { ...practice, visit, patientId, item, ask, linesOf, deliver };
}

test('a request passes through each state in order, with its fee, and cannot be cancelled once dispensed', async () => {
  const { nurse, ask, linesOf } = await prescribed();
  expect((await ask(20, { expectedFee: 1000 })).code).toBe('fee_changed');
  const { id } = (await ask(20, { expectedFee: 1500 })).data;
  const lines = await linesOf(id, { quantity: 100_000, batchNumber: 'p1', expiresOn: '2028-01-31' });
  expect(await nurse.call(getDispenseRequest, { id })).toMatchObject({
    status: 'pending',
    fee: 1500,
    actions: ['cancel'],
  });
  expect((await world.admin.attempt(dispense, { id, lines })).body.code).toBe('wrong_state');
  await world.admin.call(approveDispenseRequest, { id });
  expect(
    (await world.admin.attempt(dispense, { id, lines: [{ ...lines[0], expiresOn: '2026-03-01' }] })).body.msg,
  ).toContain('has expired');
  expect(
    (await world.admin.attempt(dispense, { id, lines: [{ ...lines[0], quantity: 100_001 }] })).body.msg,
  ).toContain('the request comes to 100 units');
  await world.admin.call(dispense, { id, lines });
  expect((await nurse.attempt(cancelDispenseRequest, { id })).body.code).toBe('wrong_state');

  const short = { id, lines: [{ ...lines[0], quantity: 50_000 }] };
  expect((await nurse.attempt(receiveDispensed, short)).body.fields).toEqual({
    note: 'Say what happened to the rest.',
  });
  await nurse.call(receiveDispensed, { ...short, note: 'One vial broke' });
  expect((await nurse.attempt(receiveDispensed, { id, lines })).body.code).toBe('wrong_state');
  expect(await nurse.call(getDispenseRequest, { id })).toMatchObject({
    lines: [{ quantity: 20_000, dispensed: 100_000, received: 50_000, batchNumber: 'P1' }],
    timeline: ['Requested', 'Approved', 'Dispensed', 'Delivered: One vial broke'].map((summary) => ({
      summary,
    })),
  });
});

test('no more is asked for than the script has left, and a cancelled or rejected request gives it back', async () => {
  const { nurse, doctor, visit, ask, item } = await prescribed();
  const [first, second] = [(await ask(25)).data, (await ask(10)).data];
  expect((await ask(6)).msg).toContain('has 5 units left to dispense');
  await nurse.call(cancelDispenseRequest, first);
  expect((await item()).available).toBe(30_000);

  await doctor.call(endScript, { id: visit.scriptId, action: 'revoke', reason: 'Pregnant' });
  expect((await world.admin.attempt(approveDispenseRequest, second)).body.msg).toContain('is revoked');
  await world.admin.call(rejectDispenseRequest, second);
  expect((await nurse.call(getDispenseRequest, second)).timeline.at(-1).summary).toBe('Rejected: NA');
});

test('delivered stock is for its patient alone, even beside shelf stock of the same batch, and follows a merge', async () => {
  const practice = await prescribed();
  const { nurse, clinicId, organizationId, visit, patientId, pointsOf, doseOf } = practice;
  const held = await practice.deliver('A1');
  expect(held).toMatchObject({ onHand: 100_000, patientName: "Zoë O'Testa" });
  const theirs = [{ ...pointsOf({ Forehead: 20 })[0], batchId: held.id }];

  const other = await practice.arrive();
  await expect(other.chart(theirs)).rejects.toThrow('held for them alone');
  expect(
    (await nurse.attempt(recordDose, doseOf({}, { patientId: other.patientId, draws: theirs }))).body.msg,
  ).toContain('held for them alone');
  const { clinicId: toClinicId } = await addClinic(world, { organizationId });
  expect(
    (await nurse.attempt(sendTransfer, { clinicId, toClinicId, batchId: held.id, quantity: 1000 })).body.msg,
  ).toContain('held for them alone');
  const offered = async (id) =>
    (await nurse.call(getOffering, { patientId: id })).products[0].batches.map(({ available }) => available);
  expect([await offered(patientId), await offered(other.patientId)]).toEqual([[100_000, 300_000], [300_000]]);

  await visit.chart(theirs);
  await visit.complete();
  await nurse.call(mergePatients, { id: other.patientId, duplicateId: patientId });
  expect(await offered(other.patientId)).toEqual([80_000, 300_000]);
});

test('a recall freezes held stock too, and stops the pharmacy dispensing the batch', async () => {
  const practice = await prescribed();
  const { id } = (await practice.ask(5)).data;
  const held = await practice.deliver('Q8');
  await world.admin.call(openRecall, {
    batchNumber: 'Q8',
    productIds: [practice.productId],
    reason: 'A seal',
    instructions: 'Return it.',
  });
  expect((await practice.stock()).batches.find((batch) => batch.id === held.id).hold).toBe('recalled');
  await world.admin.call(approveDispenseRequest, { id });
  const lines = await practice.linesOf(id, { quantity: 5000, batchNumber: 'q-8', expiresOn: '2028-01-31' });
  expect((await world.admin.attempt(dispense, { id, lines })).body.msg).toContain('is recalled');
});

test('a stocktake names whom stock is held for, but not inside another site', async () => {
  const practice = await prescribed();
  await practice.deliver('P1');
  const owner = await addMember(world, 'orgOwner', { organizationId: practice.organizationId });
  world.now = IN_MAY;
  const { name } = await beginCheck(practice);
  const site = { name: 'Portal', origin: 'https://portal.test', organization: null };
  const { siteKey } = await world.admin.call(addEmbedSite, site);
  const minted = await world.nobody.call(mintEmbedSecret, { siteKey, email: owner.user.email });
  const { token } = await world.nobody.call(signIn, minted);

  const holders = async (headers) =>
    (await owner.call(getStocktake, name, { headers })).lines.flatMap(({ heldFor }) => heldFor ?? []);
  expect(await holders({})).toEqual(["Zoë O'Testa"]);
  expect(await holders({ authorization: `Bearer ${token.accessToken}` })).toEqual(['a patient']);
});
