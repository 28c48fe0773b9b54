import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { listInvoices } from '#shared/invoices/contract.ts';
import { listOrders } from '#shared/orders/contract.ts';
import { createPostgresDatabase, IS_POSTGRES, World } from '../support/world.ts';

test.runIf(IS_POSTGRES)(
  "the whole demo moves to PostgreSQL once, and answers there as it did, behind the database's own guards",
  { timeout: 300_000 },
  async () => {
    await using world = await new World().start({ isDemo: true, databaseUrl: undefined });
    const owner = await world.signIn('org-owner@demo.test', 'Demo-Clinic-1!');
    const answers = async () => [
      await owner.call(listOrders, { limit: 200 }),
      await owner.call(listInvoices, { limit: 200 }),
    ];
    const before = await answers();
    const databaseUrl = await createPostgresDatabase();
    const flags = ['--data', world.dataFolder, '--database-url', databaseUrl];
    function move() {
      const { status, stdout, stderr } = spawnSync(process.execPath, [
        'server/cli.ts',
        'move-to-postgres',
        ...flags,
      ]);
      return `${status} ${stdout.toString()}${stderr.toString()}`;
    }

    expect(move()).toBe('1 Viridian is using this data. Stop it first.\n');
    await world.stop();
    expect(move()).toMatch(/^0 Moved [\d,]{6,} rows.*\n.*\nSound {2}/);
    await expect(world.start({ isDemo: true, databaseUrl: undefined })).rejects.toThrow('has moved');
    rmSync(join(world.dataFolder, 'moved-to-postgres'));
    expect(move()).toContain('1 That PostgreSQL database is already in use');

    await world.start({ isDemo: true, databaseUrl });
    expect(await answers()).toEqual(before);
    const attempt = (statement) => world.database.transact((tx) => sql.raw(statement).execute(tx));
    await expect(attempt('delete from clinics')).rejects.toThrow('foreign key');
    await expect(attempt('delete from drug_entries')).rejects.toThrow('append-only');
  },
);
