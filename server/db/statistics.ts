/** Without statistics SQLite takes every index to be as good as any other, and may read a clinic's whole book to find one entry. */
import { setImmediate as yieldToCalls } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from './database.ts';

/** A table known to be tiny is scanned, which an import that then filled it would pay for on every row. */
const FEWEST_ROWS = 2000;
const ROWS_SAMPLED = 20_000;
const GROWTH = 4;

interface Size {
  size: number | null;
}

/** SQLite only, since PostgreSQL keeps its own. A table is analysed again when it has grown a lot. */
export async function analyseLargeTables(database: Database, stopping?: AbortSignal): Promise<void> {
  const read = async <Row>(query: RawBuilder<Row>): Promise<Row[]> =>
    (await query.execute(database.read)).rows;
  const tables = await read(sql<{ name: string }>`select name from sqlite_master where type = 'table'`);
  // A statistic begins with its table's number of rows.
  const statistics = tables.some(({ name }) => name === 'sqlite_stat1')
    ? await read(
        sql<
          Size & { tbl: string }
        >`select tbl, max(cast(stat as integer)) as size from sqlite_stat1 group by tbl`,
      )
    : [];

  for (const { name } of tables) {
    const analysedAt = statistics.find(({ tbl }) => tbl === name)?.size;
    // The span of its row ids, since counting would read them all.
    const table = sql.table(name);
    const [span] = await read(
      sql<Size>`select (select max(rowid) from ${table}) - (select min(rowid) from ${table}) as size`,
    );
    if (stopping?.aborted) return;
    if ((span?.size ?? 0) >= (analysedAt ? analysedAt * GROWTH : FEWEST_ROWS)) {
      await database.transact(async (tx) => {
        await sql`pragma analysis_limit = ${sql.lit(ROWS_SAMPLED)}`.execute(tx);
        await sql`analyze ${table}`.execute(tx);
        // Other connections read statistics again only when the schema has changed.
        await sql`create view analysed as select 1`.execute(tx);
        await sql`drop view analysed`.execute(tx);
      });
    }
    await yieldToCalls();
  }
}
