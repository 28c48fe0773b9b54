/** Copies a whole SQLite database into an empty PostgreSQL one, and reads it back before committing. */
import { hash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Kysely, sql } from 'kysely';
import type { Database, Db } from './database.ts';

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

/** PostgreSQL takes 65,535 parameters in a statement, and no table has 65 columns. */
const ROWS_AT_ONCE = 1000;

/** The same for the same rows in any order. */
class Tally {
  count = 0;
  digest = 0n;

  add(rows: Row[]): void {
    for (const row of rows) {
      const cells = Object.keys(row)
        .toSorted()
        .map((column) => [column, row[column]]);
      this.digest += BigInt(`0x${hash('sha256', JSON.stringify(cells))}`);
    }
    this.count += rows.length;
  }
}

/** Some tables point at each other, so no order of copying would do. Adding each key again checks every reference. */
async function withoutForeignKeys(tx: AnyTables, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await sql<{ dropping: string; adding: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as dropping,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as adding
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(tx);
  for (const { dropping } of keys) await sql.raw(dropping).execute(tx);
  await work();
  for (const { adding } of keys) await sql.raw(adding).execute(tx);
}

async function copyTable(from: AnyTables, to: AnyTables, table: string): Promise<Tally> {
  // A migration's own rows, such as the default treatment areas, give way to the ones in use.
  if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst())
    await to.deleteFrom(table).execute();
  const tally = new Tally();
  const rows: Row[] = [];
  async function flush(): Promise<void> {
    tally.add(rows);
    if (rows.length > 0) await to.insertInto(table).values(rows.splice(0)).execute();
  }
  for await (const row of from.selectFrom(table).selectAll().stream()) {
    if (rows.push(row) === ROWS_AT_ONCE) await flush();
  }
  await flush();
  return tally;
}

async function readBack(tx: AnyTables, table: string): Promise<Tally> {
  const tally = new Tally();
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(tx);
  for (let isFull = true; isFull;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from copied`.execute(tx);
    tally.add(rows);
    isFull = rows.length === ROWS_AT_ONCE;
  }
  await sql`close copied`.execute(tx);
  return tally;
}

export async function requireUnused(target: Db): Promise<void> {
  if (await target.selectFrom('installation').select('id').executeTakeFirst())
    throw new Error('That PostgreSQL database is already in use by Viridian. Name an empty one.');
}

/** All or nothing. Answers how many rows it moved. */
export async function copyDatabase(source: Database, target: Database): Promise<number> {
  const from: AnyTables = source.read.withoutPlugins().$extendTables<Record<string, Row>>();
  const tables = await from.introspection.getTables();
  return target.transact(async (tx) => {
    await sql`lock table installation`.execute(tx);
    await requireUnused(tx);

    const to: AnyTables = tx.withoutPlugins().$extendTables<Record<string, Row>>();
    let count = 0;
    await withoutForeignKeys(to, async () => {
      for (const { name } of tables) {
        const [written, read] = [await copyTable(from, to, name), await readBack(to, name)];
        if (written.count !== read.count || written.digest !== read.digest)
          throw new Error(`The table ${name} did not read back as it was written, so nothing was moved.`);
        count += written.count;
      }
    });
    return count;
  });
}

const MOVED_FILE = 'moved-to-postgres';

export function markAsMoved(dataFolder: string): void {
  writeFileSync(join(dataFolder, MOVED_FILE), '', { flush: true });
}

/** The database that was left behind would repeat reminders, and tidy away files that the new one names. */
export function requireNotMoved(dataFolder: string): void {
  if (existsSync(join(dataFolder, MOVED_FILE)))
    throw new Error(
      `This data has moved to PostgreSQL: use that server, or name it with --database-url. To go back, delete ${MOVED_FILE} from the data folder.`,
    );
}
