import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUpWhenDue } from '#server/features/backups/schedule.ts';
import { getBackups, saveBackupPlan } from '#shared/backups/contract.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { getOrder } from '#shared/orders/contract.ts';
import { addStockedPractice } from '../../support/builders.ts';
import { damageTable } from '../../support/damage.ts';
import { dataFlags, SOUND, verify, runViridian } from '../../support/verifying.ts';
import { IS_POSTGRES, World } from '../../support/world.ts';

const ADVICE = expect.stringMatching(/^The database is damaged\..*restore the latest backup/);
const fileOf = (world) => join(world.dataFolder, 'viridian.db');

describe.skipIf(IS_POSTGRES)('a damaged database file', () => {
  test('stops the server from starting, with advice, and is left as it is', async () => {
    await using world = await (await new World().start()).setUp();
    await world.stop();
    const sound = readFileSync(fileOf(world));
    for (const damaged of [Buffer.from(sound).fill(0, 0, 100), sound.subarray(0, sound.length / 2)]) {
      writeFileSync(fileOf(world), damaged);
      expect(await runViridian('serve', '--port', '0', ...dataFlags(world))).toEqual({
        code: 1,
        printed: ADVICE,
      });
      expect(readFileSync(fileOf(world)).equals(damaged)).toBe(true);
    }
  });

  test('is named when a call meets it, never displaces a good backup, and is cured by restoring', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'viridian-backups-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await using world = await (await new World().start()).setUp();
    const { order } = await addStockedPractice(world);
    await world.admin.call(saveBackupPlan, { folder, keep: 1, hasPassphrase: false });
    await backUpWhenDue(world.server.services);
    const backups = readdirSync(folder);
    expect(backups).toHaveLength(1);
    await world.stop();
    damageTable(fileOf(world), 'order_lines');

    await world.start();
    expect(await world.admin.attempt(getOrder, { id: order.id })).toMatchObject({
      status: 500,
      body: { code: 'database_damaged', msg: ADVICE },
    });
    expect((await world.admin.call(listClinics)).total).toBe(2);
    expect(await verify(world)).toEqual({
      code: 1,
      printed: expect.stringContaining("FAULT  The database file's pages and indexes are whole."),
    });
    world.wait(2 * DURATION.day);
    await backUpWhenDue(world.server.services);
    expect(JSON.stringify(await world.admin.call(getBackups))).toContain('damaged');
    expect(readdirSync(folder)).toEqual(backups);
    await world.stop();

    expect(await runViridian('restore', join(folder, backups[0]), ...dataFlags(world))).toMatchObject(SOUND);
    await world.start();
    await world.admin.signIn();
    expect((await world.admin.call(getOrder, { id: order.id })).total).toBe(order.total);
    expect(await verify(world)).toMatchObject(SOUND);
  });
});
