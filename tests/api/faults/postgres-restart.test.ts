import { expect, onTestFinished, test } from 'vitest';
import { health } from '#shared/installation/contract.ts';
import { startCluster } from '../../../build/postgres.ts';
import { nodeOn } from '../../support/server-process.ts';
import { SOUND, verify } from '../../support/verifying.ts';
import { Workload } from '../../support/workload.ts';
import { IS_POSTGRES } from '../../support/world.ts';

const AWAY = {
  status: 503,
  code: 'database_away',
  msg: 'The database is not answering just now. Try again in a minute.',
};

test.runIf(IS_POSTGRES)(
  'PostgreSQL stops and crashes under load, and the same server carries on',
  async () => {
    const cluster = startCluster();
    onTestFinished(() => cluster.stop());
    await using world = nodeOn(cluster.url);
    await (await world.start()).setUp();
    using load = await new Workload(world, [AWAY.code]).prepare();

    load.start();
    for (const mode of ['fast', 'immediate', 'fast', 'immediate']) {
      await load.queueTreatments(2);
      load.failures.clear();
      cluster.halt(mode);
      try {
        await load.until(() => load.failures.size > 0);
        expect([...load.failures.values()]).toEqual([AWAY]);
        expect((await world.nobody.attempt(health)).status).toBe(503);
      } finally {
        cluster.resume();
      }
      await load.advance();
    }
    await load.finish();

    expect((await world.nobody.attempt(health)).status).toBe(200);
    await load.expectExactlyOnce();
    expect(await verify(world)).toMatchObject(SOUND);
  },
);

test('a server that cannot reach PostgreSQL says so, and does not start', async () => {
  await using world = nodeOn(undefined);
  world.flags = [
    '--database-url',
    `postgres://viridian@localhost/postgres?host=${encodeURIComponent(world.dataFolder)}`,
  ];
  await expect(world.start()).rejects.toThrow('PostgreSQL could not be reached');
});
