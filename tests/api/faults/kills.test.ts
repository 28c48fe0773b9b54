import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodeOnOwnDatabase } from '../../support/server-process.ts';
import { SOUND, verify } from '../../support/verifying.ts';
import { Workload } from '../../support/workload.ts';

const KILLS = Number(process.env.VIRIDIAN_KILLS ?? 4);
const SEED = 20_270_101;

test(
  `killed ${KILLS} times under load, it keeps what it acknowledged exactly once`,
  { timeout: 120_000 + KILLS * 30_000 },
  async () => {
    await using world = await nodeOnOwnDatabase();
    await (await world.start()).setUp();
    using load = await new Workload(world).prepare();
    const moments = await fc.sample(fc.nat(150), { seed: SEED, numRuns: KILLS, unbiased: true });
    let savedUnanswered = 0;

    load.start();
    for (const [round, moment] of moments.entries()) {
      await load.queueTreatments(2);
      await sleep(moment);
      // A kill seldom falls between a commit and its answer, so before every other one the line goes dead.
      load.isDeaf = round % 2 === 1;
      if (load.isDeaf) await load.until(() => load.hasLostPayment);
      const back = Promise.withResolvers();
      load.ready = back.promise;
      await world.stop('SIGKILL');
      await world.start();
      load.isDeaf = false;
      savedUnanswered += await load.countSavedUnanswered();
      back.resolve();
      await load.advance();
    }
    expect(await verify(world), 'while the load goes on').toMatchObject(SOUND);
    await load.finish();
    await world.stop('SIGKILL');

    expect(await verify(world)).toMatchObject(SOUND);
    await load.expectExactlyOnce();
    const { orders, payments, treatments, interrupted } = load;
    expect(savedUnanswered).toBeGreaterThan(0);
    const acknowledged = { orders: orders.length, payments: payments.length, treatments: treatments.length };
    console.info({ kills: KILLS, acknowledged, interrupted, savedUnanswered });
  },
);
