import { describe, expect, test } from 'vitest';
import { postMovement } from '#server/features/drugbook/ledger.ts';
import {
  cancelDiscard,
  correctDose,
  countBatch,
  discardStock,
  getMovement,
  listEntries,
  recordDose,
  reverseEntry,
  witnessDiscard,
} from '#shared/drugbook/contract.ts';
import { listPrescribers } from '#shared/prescribers/contract.ts';
import {
  addNurse,
  addPatient,
  addPractice,
  addStockedPractice,
  editProduct,
  TOXIN,
} from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const HOUR = 3_600_000;
const world = useWorld();
const packOf = (units) => ({ drugBook: { ...TOXIN, packQuantity: units * 1000 } });
const brief = (entries) =>
  entries.map(({ kind, quantity, balance }) => [kind, quantity / 1000, balance / 1000]);

describe('doses', () => {
  test('0.3 mL gives three doses of 0.1, reaches exactly 0, and leaves the picker', async () => {
    const { nurse, give, doseOf, stock } = await addStockedPractice(world, {
      drugBook: { ...TOXIN, unit: 'mL', packQuantity: 300 },
    });
    for (const balance of [200, 100, 0])
      expect(await give({ A1: 100 })).toMatchObject([{ balance, patientName: "Zoë O'Testa" }]);
    expect(await stock()).toMatchObject({ balance: 0, batches: [] });
    expect((await nurse.attempt(recordDose, doseOf({ A1: 1 }))).body.fields).toEqual({
      'draws.0.quantity': 'Batch A1 has only 0 mL left.',
    });
  });

  test('need a prescriber, a real amount and a time that has passed, and a refusal posts nothing', async () => {
    const { nurse, clinicId, doseOf, give, stock } = await addStockedPractice(world, {
      batches: { A1: 1, B2: 1 },
    });
    const refusals = {
      prescriberName: doseOf({ A1: 1000 }, { prescriberName: '' }),
      'draws.0.quantity': doseOf({ A1: 0.5 }),
      'draws.1.quantity': doseOf({ A1: 1000, B2: 100_001 }),
      occurredAt: doseOf({ A1: 1000 }, { occurredAt: '2026-03-02T13:00:00+11:00' }),
    };
    for (const [field, input] of Object.entries(refusals))
      expect(Object.keys((await nurse.attempt(recordDose, input)).body.fields)).toEqual([field]);
    expect((await stock()).balance).toBe(200_000);

    expect(await give({ A1: 1000 })).toMatchObject([{ sequence: 3 }]);
    expect(await nurse.call(listPrescribers, { clinicId })).toEqual({
      names: ['Dr Ivo Penn'],
      doctors: [],
      custom: [],
      elsewhere: [],
    });
  });

  test('from two batches make one entry a batch, and come back once however often they are reversed', async () => {
    const { nurse, clinicId, give, stock } = await addStockedPractice(world, {
      ...packOf(20),
      batches: { A1: 1, B2: 1 },
    });
    const entries = await give({ A1: 20_000, B2: 10_000 });
    expect(brief(entries)).toEqual([
      ['administered', -20, 20],
      ['administered', -10, 10],
    ]);
    expect(await nurse.call(getMovement, { clinicId, movementId: entries[0].movementId })).toEqual({
      entries,
    });

    const answers = await Promise.all(
      entries.map(({ id }) =>
        nurse.attempt(reverseEntry, { clinicId, entryId: id, reason: 'Wrong patient' }),
      ),
    );
    expect(answers.filter(({ body }) => body.code === 'already_reversed')).toHaveLength(1);
    const reversal = answers.find(({ status }) => status === 200).body.data.entries;
    expect(reversal).toMatchObject([{ reversesSequence: 3, note: 'Wrong patient' }, { reversesSequence: 4 }]);
    expect(
      (await nurse.attempt(reverseEntry, { clinicId, entryId: reversal[0].id, reason: 'Again' })).body.code,
    ).toBe('not_reversible');
    expect((await stock()).balance).toBe(40_000);
  });

  test.each(['PUT', 'POST'])(
    'are corrected with %s by a linked reversal and a new entry, or not at all',
    async (method) => {
      const practice = await addStockedPractice(world);
      const { nurse, clinicId, productId, give, doseOf } = practice;
      const [wrong] = await give({ A1: 90_000 });
      const patientId = await addPatient(practice, { firstName: 'Right', lastName: 'Patient' });
      const correct = (quantity) =>
        nurse.attempt(
          { ...correctDose, method },
          doseOf({ A1: quantity }, { patientId, entryId: wrong.id, reason: 'Slip' }),
        );
      world.wait(HOUR);

      expect((await correct(101_000)).status).toBe(409);
      expect(brief((await correct(95_000)).body.data.entries)).toEqual([
        ['reversed', 90, 100],
        ['administered', -95, 5],
      ]);
      const { items } = await nurse.call(listEntries, { clinicId, productId });
      expect(items[1]).toEqual({ ...wrong, reversedBySequence: 3 });
      expect(items[3]).toMatchObject({
        patientName: 'Right Patient',
        occurredAt: wrong.occurredAt,
        recordedAt: world.now,
      });
    },
  );

  test('racing for the last of a batch never take it below zero, and a retried one posts once', async () => {
    const { nurse, doseOf, stock } = await addStockedPractice(world);
    await Promise.all([1, 2, 3].map(() => nurse.call(recordDose, doseOf({ A1: 5000 }), { key: 'the-same' })));
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => nurse.attempt(recordDose, doseOf({ A1: 30_000 }))),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(3);
    expect(answers.filter(({ status }) => status === 409)).toHaveLength(9);
    expect((await stock()).balance).toBe(5000);
  });

  test('keep the names that they were made with', async () => {
    const { nurse, clinicId, productId, storeProductId, give } = await addStockedPractice(world, {
      drugBook: { ...TOXIN, strength: 'its own' },
    });
    await editProduct(world, storeProductId, { name: 'Relaxa Plus' });
    await give({ A1: 1000 });
    expect((await nurse.call(listEntries, { clinicId, productId })).items).toMatchObject([
      { productName: 'Relaxa 100' },
      { productName: 'Relaxa Plus' },
    ]);
  });
});

describe('stock that cannot be used', () => {
  test('is good through its expiry day, clinic time; then it can only be discarded', async () => {
    const { nurse, clinicId, batchIds, give, doseOf } = await addStockedPractice(world, {
      expiries: { A1: '2026-03-31' },
      clinic: { requiresWitness: false },
    });
    world.now = '2026-03-31T12:59:00.000Z';
    await give({ A1: 1000 });
    world.now = '2026-03-31T13:00:00.000Z';
    expect((await nurse.attempt(recordDose, doseOf({ A1: 1000 }))).body.msg).toContain(
      'Batch A1 expired on 31st March 2026.',
    );
    const { entries } = await nurse.call(discardStock, {
      clinicId,
      batchId: batchIds.A1,
      quantity: 99_000,
      reason: 'Expired',
    });
    expect(entries).toMatchObject([
      { kind: 'discarded', balance: 0, isWitnessWaived: true, witnessName: '' },
    ]);
  });

  test.each(['recalled', 'quarantined'])('includes a batch that is %s', async (hold) => {
    const { nurse, batchIds, doseOf } = await addStockedPractice(world);
    await world.database.transact((tx) =>
      tx.updateTable('batches').set({ hold }).where('id', '=', batchIds.A1).execute(),
    );
    expect((await nurse.attempt(recordDose, doseOf({ A1: 1000 }))).body.msg).toContain(
      `Batch A1 is ${hold}.`,
    );
  });

  test("a discard's witness is someone else at the clinic, with their own password", async () => {
    const { nurse, clinicId, batchIds } = await addStockedPractice(world);
    const colleague = await addNurse(world, clinicId, { firstName: 'Wren' });
    const stranger = (await addPractice(world)).nurse;
    const discard = (witness) =>
      nurse.attempt(discardStock, {
        clinicId,
        batchId: batchIds.A1,
        quantity: 10_000,
        reason: 'Dropped',
        witness,
      });

    for (const witness of [
      nurse.credentials,
      stranger.credentials,
      { ...colleague.credentials, password: 'guess' },
    ]) {
      expect(await discard(witness)).toMatchObject({
        status: 400,
        body: { msg: expect.stringMatching(/^Witness/) },
      });
    }
    expect((await discard(colleague.credentials)).body.data.entries).toMatchObject([
      { balance: 90_000, witnessName: 'Wren Okoye', isWitnessWaived: false },
    ]);
  });
});

describe('time', () => {
  test("entries fall in the clinic's months, and March's closing balance is April's opening", async () => {
    const { nurse, clinicId, productId, give } = await addStockedPractice(world);
    world.now = '2026-03-31T12:30:00.000Z';
    await give({ A1: 10_000 });
    world.now = '2026-03-31T13:30:00.000Z';
    await give({ A1: 20_000 });
    await give({ A1: 5000 }, { occurredAt: '2026-03-20T00:00:00Z' });

    const month = (n) => nurse.call(listEntries, { clinicId, productId, year: 2026, month: n });
    expect(await month(3)).toMatchObject({ opening: 0, closing: 90_000, total: 2 });
    expect(await month(4)).toMatchObject({
      opening: 90_000,
      closing: 65_000,
      items: [{}, { occurredAt: '2026-03-20T00:00:00.000Z', recordedAt: world.now }],
    });
    expect(await month(5)).toMatchObject({ opening: 65_000, closing: 65_000, total: 0 });
  });

  test('a clock a little behind never puts an entry before the one that it follows', async () => {
    const { give } = await addStockedPractice(world);
    const started = world.now;
    world.wait(-2000);
    expect(await give({ A1: 1000 })).toMatchObject([{ recordedAt: started }]);
  });

  test('a count made while the clock was years ahead does not hold up the register', async () => {
    const { nurse, clinicId, batchIds, give } = await addStockedPractice(world);
    const today = world.now;
    world.now = '2036-01-01T00:00:00.000Z';
    await nurse.call(countBatch, { clinicId, batchId: batchIds.A1, counted: 100_000 });
    world.now = today;
    expect(await give({ A1: 1000 })).toMatchObject([{ recordedAt: today, balance: 99_000 }]);
  });
});

describe('a discard with no witness', () => {
  async function setAside() {
    const practice = await addStockedPractice(world);
    const { nurse, clinicId, batchIds } = practice;
    const { entries, waitingId: id } = await nurse.call(discardStock, {
      clinicId,
      batchId: batchIds.A1,
      quantity: 70_000,
      reason: 'Left out',
    });
    expect(entries).toEqual([]);
    return { ...practice, id };
  }

  test('waits in quarantine, in the balance but out of use, until a witness comes', async () => {
    const { nurse, clinicId, batchIds, id, doseOf, stock } = await setAside();
    expect(await stock()).toMatchObject({
      balance: 100_000,
      waitingDiscards: [{ id, quantity: 70_000, setAsideByName: 'Nina Okoye' }],
    });
    expect((await nurse.attempt(recordDose, doseOf({ A1: 31_000 }))).body.msg).toContain(
      'only 30 units left, besides 70 units in quarantine',
    );
    expect(
      (
        await nurse.attempt(discardStock, {
          clinicId,
          batchId: batchIds.A1,
          quantity: 31_000,
          reason: 'More',
        })
      ).status,
    ).toBe(409);
    expect(
      (await nurse.attempt(countBatch, { clinicId, batchId: batchIds.A1, counted: 30_000 })).body.code,
    ).toBe('in_quarantine');

    const input = {
      clinicId,
      id,
      witness: (await addNurse(world, clinicId, { firstName: 'Wren' })).credentials,
    };
    expect((await nurse.call(witnessDiscard, input)).entries).toMatchObject([
      { kind: 'discarded', balance: 30_000, note: 'Left out', witnessName: 'Wren Okoye' },
    ]);
    expect((await nurse.attempt(witnessDiscard, input)).body.code).toBe('not_waiting');
    expect(await stock()).toMatchObject({
      balance: 30_000,
      waitingDiscards: [],
      batches: [{ quarantined: 0 }],
    });
  });

  test('can be released', async () => {
    const { nurse, clinicId, id, give } = await setAside();
    await nurse.call(cancelDiscard, { clinicId, id, reason: 'Wrong vial' });
    expect(await give({ A1: 100_000 })).toMatchObject([{ balance: 0 }]);
  });
});

describe('counts', () => {
  async function receiveUseAndCount() {
    const practice = await addStockedPractice(world, packOf(10));
    world.wait(HOUR);
    const [dose] = await practice.give({ A1: 4000 });
    world.wait(HOUR);
    const beforeCount = world.now;
    world.wait(HOUR);
    const { entries } = await practice.nurse.call(countBatch, {
      clinicId: practice.clinicId,
      batchId: practice.batchIds.A1,
      counted: 11_000,
    });
    expect(brief(entries)).toEqual([['counted', 5, 11]]);
    world.wait(HOUR);
    return { ...practice, dose, beforeCount };
  }

  test('a receipt dated before the count leaves the stock as counted, and shows both its times', async () => {
    const { nurse, clinicId, productId, batchIds, beforeCount } = await receiveUseAndCount();
    const movement = {
      kind: 'received',
      occurredAt: beforeCount,
      changes: [{ batchId: batchIds.A1, quantity: 5000 }],
    };
    const actor = { id: nurse.user.id, name: 'Nina Okoye' };
    await world.database.transact((tx) =>
      postMovement({ tx, actor, now: world.now }, nurse.user.clinics[0], movement),
    );

    const late = (await nurse.call(listEntries, { clinicId, productId })).items.slice(3);
    expect(brief(late)).toEqual([
      ['received', 5, 16],
      ['counted', -5, 11],
    ]);
    expect(late).toMatchObject([{ occurredAt: beforeCount, recordedAt: world.now }, { countSequence: 3 }]);
  });

  test('so does a dose dated before it, or the reversal of one; a dose after it does not', async () => {
    const { nurse, clinicId, dose, give, beforeCount } = await receiveUseAndCount();
    expect(brief(await give({ A1: 6000 }, { occurredAt: beforeCount }))).toEqual([
      ['counted', 6, 17],
      ['administered', -6, 11],
    ]);
    const { entries } = await nurse.call(reverseEntry, { clinicId, entryId: dose.id, reason: 'Never given' });
    expect(brief(entries)).toEqual([
      ['reversed', 4, 15],
      ['counted', -4, 11],
    ]);
    expect(brief(await give({ A1: 1000 }))).toEqual([['administered', -1, 10]]);
  });

  test('a count excuses neither an impossible dose nor receiving the same packs twice', async () => {
    const { nurse, clinicId, productId, doseOf, beforeCount } = await receiveUseAndCount();
    expect(
      (await nurse.attempt(recordDose, doseOf({ A1: 900_000 }, { occurredAt: beforeCount }))).body.msg,
    ).toContain('never held more than 11 units');
    expect(
      (await nurse.attempt(recordDose, doseOf({ A1: 1000 }, { occurredAt: '1950-01-01T00:00:00Z' }))).body
        .fields,
    ).toHaveProperty('occurredAt');
    const [receipt] = (await nurse.call(listEntries, { clinicId, productId })).items;
    expect(
      (await nurse.attempt(reverseEntry, { clinicId, entryId: receipt.id, reason: 'Typo' })).body.code,
    ).toBe('counted_since');
  });

  test('a blank is not zero', async () => {
    const { nurse, clinicId, batchIds } = await addStockedPractice(world);
    expect(
      (await nurse.attempt(countBatch, { clinicId, batchId: batchIds.A1, counted: null })).body.fields,
    ).toHaveProperty('counted');
    expect(
      brief((await nurse.call(countBatch, { clinicId, batchId: batchIds.A1, counted: 0 })).entries),
    ).toEqual([['counted', -100, 0]]);
  });
});
