import { expect, test } from 'vitest';
import {
  cancelMix,
  countBatch,
  discardStock,
  mixVial,
  recordDose,
  reverseEntry,
} from '#shared/drugbook/contract.ts';
import { addStockedPractice, TOXIN } from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const HOUR = 3_600_000;
const world = useWorld();

/** Two vials of 100 units, one of which has just been mixed. */
async function mixOneOfTwo(clinic = { requiresWitness: false }) {
  const practice = await addStockedPractice(world, {
    batches: { A1: 2 },
    drugBook: { ...TOXIN, mixedLifeHours: 24 },
    clinic,
  });
  const batch = { clinicId: practice.clinicId, batchId: practice.batchIds.A1 };
  const { id } = await practice.nurse.call(mixVial, { ...batch, quantity: 100_000 });
  const left = async () => (await practice.stock()).mixedVials.map(({ remaining }) => remaining / 1000);
  return { ...practice, batch, id, left };
}

test('a mixed vial is used first for 24 hours, and after that can only be discarded', async () => {
  const { nurse, batch, give, doseOf, left, stock } = await mixOneOfTwo();
  world.wait(24 * HOUR);
  await give({ A1: 30_000 });
  expect(await left()).toEqual([70]);

  world.wait(1);
  expect(
    (await nurse.attempt(recordDose, doseOf({ A1: 101_000 }))).body.fields['draws.0.quantity'],
  ).toContain('only 100 units to use');
  await give({ A1: 100_000 });
  expect(await left()).toEqual([70]);
  expect((await nurse.attempt(recordDose, doseOf({ A1: 1000 }))).status).toBe(409);

  await nurse.call(discardStock, { ...batch, quantity: 70_000, reason: 'Lapsed' });
  expect(await stock()).toMatchObject({ balance: 0, mixedVials: [] });
});

test('a dose recorded late is judged by when it was given, and a reversal goes back under the same clock', async () => {
  const { nurse, clinicId, give, left } = await mixOneOfTwo();
  const occurredAt = world.now;
  world.wait(30 * HOUR);
  const [dose] = await give({ A1: 120_000 }, { occurredAt });
  expect(await left()).toEqual([]);

  await nurse.call(reverseEntry, { clinicId, entryId: dose.id, reason: 'Wrong batch' });
  expect(await left()).toEqual([100]);
  await expect(give({ A1: 101_000 })).rejects.toThrow('mixed too long ago');
});

test('a short count does not make lapsed stock usable, and a lapsed vial in quarantine is held back once', async () => {
  const { nurse, batch, give, left } = await mixOneOfTwo({ requiresWitness: true });
  world.wait(25 * HOUR);
  await nurse.call(countBatch, { ...batch, counted: 150_000 });
  expect(await left()).toEqual([100]);

  await nurse.call(discardStock, { ...batch, quantity: 60_000, reason: 'Lapsed' });
  await give({ A1: 50_000 });
  await nurse.call(countBatch, { ...batch, counted: 80_000 });
  expect(await left()).toEqual([80]);
});

test('only sealed stock of a product that is mixed can be, and a mix is undone only while unused and in time', async () => {
  const { nurse, clinicId, batch, id, give, left } = await mixOneOfTwo();
  expect((await nurse.attempt(mixVial, { ...batch, quantity: 101_000 })).body.fields).toHaveProperty(
    'quantity',
  );
  await nurse.call(cancelMix, { clinicId, id });
  expect(await left()).toEqual([]);

  const used = await nurse.call(mixVial, { ...batch, quantity: 100_000 });
  const forgotten = await nurse.call(mixVial, { ...batch, quantity: 100_000 });
  await give({ A1: 1000 });
  expect((await nurse.attempt(cancelMix, { clinicId, ...used })).status).toBe(409);
  world.wait(25 * HOUR);
  expect((await nurse.attempt(cancelMix, { clinicId, ...forgotten })).status).toBe(409);

  const filler = await addStockedPractice(world, { drugBook: { ...TOXIN, unit: 'mL' } });
  const refused = await filler.nurse.attempt(mixVial, {
    clinicId: filler.clinicId,
    batchId: filler.batchIds.A1,
    quantity: 1000,
  });
  expect(refused.body.code).toBe('not_mixed');
});
