import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { confine } from '#server/db/confine.ts';
import { analyseLargeTables } from '#server/db/statistics.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { listStock } from '#shared/drugbook/contract.ts';
import { addPractice } from '../support/builders.ts';
import { IS_POSTGRES, useWorld } from '../support/world.ts';

const world = useWorld();
const countTo = (last) =>
  sql`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(last)})`;

test('reading aside answers the same types, and only what is committed', async () => {
  const { read, readAside, transact } = world.database;
  const clinics = (db) =>
    db.selectFrom('clinics').selectAll().where('requiresWitness', 'in', [true, false]).execute();
  const before = await clinics(read);
  expect(before).toMatchObject([{ requiresWitness: expect.any(Boolean) }]);

  const [written, mayCommit] = [Promise.withResolvers(), Promise.withResolvers()];
  const writing = transact(async (tx) => {
    written.resolve(await tx.updateTable('clinics').set({ phone: '1' }).execute());
    await mayCommit.promise;
  });
  await written.promise;
  expect(await clinics(readAside)).toEqual(before);
  mayCommit.resolve();
  await writing;
  expect(await clinics(readAside)).toMatchObject([{ phone: '1' }]);
  await expect(transact(() => clinics(readAside))).rejects.toThrow('root connection');
});

test.skipIf(IS_POSTGRES)('neither reader writes, and a refusal keeps its code', async () => {
  for (const db of [world.database.read, world.database.readAside])
    await expect(
      db.updateTable('counters').set({ value: 7 }).returning('name').execute(),
    ).rejects.toMatchObject({
      code: 'SQLITE_READONLY',
    });
});

test.skipIf(IS_POSTGRES)(
  "a nurse, or a look at one clinic, is answered during the network's long read, which a wide list waits for",
  async () => {
    const { nurse, clinicId } = await addPractice(world);
    const finished = [];
    const long = sql`${countTo(20_000_000)} select count(*) from numbers`.execute(world.database.readAside);
    await Promise.all([
      long.then(() => finished.push('long read')),
      world.admin.call(listClinics).then(() => finished.push('super admin')),
      nurse.call(listClinics).then(() => finished.push('quick')),
      world.admin.call(listStock, { clinicId }).then(() => finished.push('quick')),
    ]);
    expect(finished).toEqual(['quick', 'quick', 'long read', 'super admin']);
  },
);

test('a table is confined under either spelling of its name, and in a subquery from another connection', async () => {
  const { read } = world.database;
  const nobody = {
    userId: world.admin.user.id,
    membershipId: world.admin.user.id,
    organizationIds: [],
    clinicIds: [],
  };
  const db = confine(read, nobody);
  expect(await read.selectFrom('registerHeads').selectAll().execute()).not.toEqual([]);
  for (const table of ['registerHeads', 'register_heads'])
    expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  const heads = (from) => from.selectFrom('registerHeads').select(({ fn }) => fn.countAll().as('count'));
  for (const from of [read, db])
    expect(await db.selectNoFrom(heads(from).as('headCount')).execute()).toEqual([{ headCount: 0 }]);
});

test.skipIf(IS_POSTGRES)(
  'statistics are kept of large tables only, and again once one has grown',
  async () => {
    const { database } = world;
    async function analyseWith(count, prefix) {
      await database.transact((tx) =>
        sql`${countTo(count)} insert into search_words select ${prefix} || n from numbers`.execute(tx),
      );
      await analyseLargeTables(database);
      return (await sql`select tbl, stat from sqlite_stat1`.execute(database.read)).rows;
    }
    expect(await analyseWith(3000, 'a')).toEqual([{ tbl: 'search_words', stat: '3000 1' }]);
    expect(await analyseWith(3000, 'b')).toEqual([{ tbl: 'search_words', stat: '3000 1' }]);
    expect(await analyseWith(9000, 'c')).toEqual([{ tbl: 'search_words', stat: '15000 1' }]);
  },
);

test.skipIf(IS_POSTGRES)('new statistics change the plans of a reader that is already open', async () => {
  const { transact, readAside } = world.database;
  await transact(async (tx) => {
    await sql`create table marks (rare integer, common integer)`.execute(tx);
    await sql`create index by_rare on marks (rare)`.execute(tx);
    await sql`create index by_common on marks (common)`.execute(tx);
    await sql`${countTo(3000)} insert into marks select n, 1 from numbers`.execute(tx);
  });
  const query = sql`select * from marks where rare = 1 and common = 1`;
  async function plan() {
    // Only a real read notices a change of schema.
    await query.execute(readAside);
    return (await sql`explain query plan ${query} -- ${sql.lit(randomUUID())}`.execute(readAside)).rows[0]
      .detail;
  }
  expect(await plan()).toContain('by_common');
  await analyseLargeTables(world.database);
  expect(await plan()).toContain('by_rare');
});
