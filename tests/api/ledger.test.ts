import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { encodeEntry } from '#shared/drugbook/chain.ts';
import { countBatch, discardStock, recordDose, reverseEntry } from '#shared/drugbook/contract.ts';
import { addStockedPractice, TOXIN } from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const MINUTE = 60_000;
const world = useWorld();

const batch = fc.constantFrom('A', 'B');
const amount = fc.integer({ min: 1, max: 4000 });
const act = fc.oneof(
  fc.record({ type: fc.constant('dose'), batch, amount, minutesAgo: fc.constantFrom(0, 0, 2.5, 9.5) }),
  fc.record({ type: fc.constant('discard'), batch, amount }),
  fc.record({ type: fc.constant('count'), batch, amount: fc.integer({ min: 0, max: 9000 }) }),
  fc.record({ type: fc.constant('reverse'), pick: fc.nat() }),
);

const newPractice = () =>
  addStockedPractice(world, {
    batches: { A: 1, B: 1 },
    drugBook: { ...TOXIN, packQuantity: 6000 },
    clinic: { requiresWitness: false },
  });

function perform({ nurse, clinicId, batchIds, doseOf }, step, target) {
  const batchId = batchIds[step.batch];
  if (step.type === 'discard')
    return nurse.attempt(discardStock, { clinicId, batchId, quantity: step.amount, reason: 'Spilt' });
  if (step.type === 'count') return nurse.attempt(countBatch, { clinicId, batchId, counted: step.amount });
  if (step.type === 'reverse')
    return nurse.attempt(reverseEntry, { clinicId, entryId: target.id, reason: 'Mistake' });
  const occurredAt = new Date(Date.parse(world.now) - step.minutesAgo * MINUTE).toISOString();
  return nurse.attempt(recordDose, doseOf({ [step.batch]: step.amount }, { occurredAt }));
}

/** Adds the register up from its first entry, and recomputes its chain from what the database holds. */
async function expectSoundRegister({ clinicId, stock }) {
  const { read } = world.database;
  const entries = await read
    .selectFrom('drugEntries')
    .selectAll()
    .where('clinicId', '=', clinicId)
    .orderBy('sequence')
    .execute();
  const sums = { A: 0, B: 0 };
  let hash = '0'.repeat(64);
  for (const [index, entry] of entries.entries()) {
    sums[entry.batchNumber] += entry.quantity;
    hash = createHash('sha256').update(encodeEntry(entry, hash)).digest('hex');
    expect(sums[entry.batchNumber]).toBeGreaterThanOrEqual(0);
    expect(entry).toMatchObject({
      sequence: index + 1,
      batchBalance: sums[entry.batchNumber],
      balance: sums.A + sums.B,
      hash,
    });
  }
  expect(
    await read.selectFrom('registerHeads').selectAll().where('clinicId', '=', clinicId).execute(),
  ).toMatchObject([{ hash, sequence: entries.length }]);
  const shelf = Object.fromEntries(
    (await stock()).batches.map(({ batchNumber, onHand }) => [batchNumber, onHand]),
  );
  expect({ A: 0, B: 0, ...shelf }).toEqual(sums);
  return sums;
}

test('any run of doses, discards, counts and reversals leaves what a shelf would hold', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 25, maxLength: 40 }), async (steps) => {
      const practice = await newPractice();
      // The model: a count fixes the shelf, and only what happened since then moves it.
      const shelf = { A: { held: 6000, countedAt: -Infinity }, B: { held: 6000, countedAt: -Infinity } };
      const reversible = [];

      for (const [minute, step] of steps.entries()) {
        world.wait(MINUTE);
        const [target] = step.type === 'reverse' ? reversible.splice(step.pick % reversible.length, 1) : [];
        if (step.type === 'reverse' && !target) continue;
        const { status, body } = await perform(practice, step, target);

        const happenedAt = minute - (step.minutesAgo ?? 0);
        const state = shelf[target?.batch ?? step.batch];
        const taken = step.type === 'count' || target || happenedAt < state.countedAt ? 0 : step.amount;
        expect(status).toBe(taken > state.held ? 409 : 200);
        if (status !== 200) continue;

        state.held -= taken;
        if (step.type === 'count') Object.assign(state, { held: step.amount, countedAt: minute });
        else if (target) state.held += target.happenedAt > state.countedAt ? target.amount : 0;
        else
          reversible.push({
            ...step,
            happenedAt,
            id: body.data.entries.find(({ kind }) => kind !== 'counted').id,
          });
      }
      expect(await expectSoundRegister(practice)).toEqual({ A: shelf.A.held, B: shelf.B.held });
    }),
    { seed: 20_260_302, numRuns: 8, endOnFailure: true },
  );
});

test('writers that race keep one unbroken chain, and no batch below zero', async () => {
  const steps = fc.array(
    act.filter(({ type }) => type !== 'reverse'),
    { minLength: 30, maxLength: 30 },
  );
  await fc.assert(
    fc.asyncProperty(steps, async (racing) => {
      const practice = await newPractice();
      const answers = await Promise.all(racing.map((step) => perform(practice, step)));
      expect(answers.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
      await expectSoundRegister(practice);
    }),
    { seed: 7, numRuns: 3, endOnFailure: true },
  );
});

test.each(['drug_entries', 'invoices', 'audit_log'])(
  'the database itself refuses to change or delete a row of %s',
  async (table) => {
    await newPractice();
    for (const statement of [`update ${table} set id = id`, `delete from ${table}`]) {
      await expect(world.database.transact((tx) => sql.raw(statement).execute(tx))).rejects.toThrow(
        `${table} is append-only`,
      );
    }
  },
);
