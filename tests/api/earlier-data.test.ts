import { globSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listInvoices } from '#shared/invoices/contract.ts';
import { ACCESS_FILE, ARCHIVES, unpack } from '../releases/archive.ts';
import { codeFor } from '../support/authenticator.ts';
import { Client } from '../support/client.ts';
import { lostRows, readStoredRows } from '../support/stored-rows.ts';
import { dataFlags, SOUND, verify, runViridian } from '../support/verifying.ts';
import { createPostgresDatabase, IS_POSTGRES, World } from '../support/world.ts';

const archives = globSync(ARCHIVES);

test('the first release is still kept', () => {
  expect(archives).toContainEqual(expect.stringContaining('0.1.0-024'));
});

test.each(archives)('%s opens whole', async (archive) => {
  await using world = new World();
  world.dataFolder = mkdtempSync(join(tmpdir(), 'viridian-test-'));
  await unpack(archive, world.dataFolder);
  const { now, twoStepKey, ...credentials } = JSON.parse(readFileSync(join(world.dataFolder, ACCESS_FILE)));
  const file = join(world.dataFolder, 'viridian.db');
  const stored = readStoredRows(file);
  expect(Object.values(stored).filter((rows) => rows.length > 0).length).toBeGreaterThan(100);

  if (IS_POSTGRES) {
    world.databaseUrl = await createPostgresDatabase();
    expect(await runViridian('move-to-postgres', ...dataFlags(world))).toMatchObject(SOUND);
  }
  world.now = now;
  await world.start();
  expect(lostRows(stored, readStoredRows(file))).toEqual([]);
  for (const { id, size } of stored.files)
    expect((await world.server.services.files.read(id)).length).toBe(size);

  // The password's hash and the sealed two-step key must both still be read.
  world.wait(60_000);
  const admin = await new Client(world, { ...credentials, code: codeFor(twoStepKey, world.now) }).signIn();
  expect((await admin.call(listInvoices)).total).toBe(stored.receivables.length);
  expect(await verify(world)).toMatchObject(SOUND);
});

describe('the comparison of rows', () => {
  const row = { id: 1, note: null };
  const stored = { notes: [row, row] };

  test('allows new tables, columns and rows', () => {
    const wider = { ...row, colour: 'red' };
    expect(lostRows(stored, { notes: [wider, wider, { id: 2 }], more: [] })).toEqual([]);
  });

  test.each([
    ['a table', {}],
    ['a row', { notes: [row] }],
    ['an empty column', { notes: [{ id: 1 }, { id: 1 }] }],
    ['a value', { notes: [row, { ...row, id: '1' }] }],
  ])('finds the loss of %s', (_, now) => {
    expect(lostRows(stored, now)).toContainEqual({ table: 'notes', row });
  });
});
