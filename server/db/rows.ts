/** One record by its id. One that is gone, or beyond the caller's reach, is refused as not found. */
import type { Selectable } from 'kysely';
import { found } from '../refusal.ts';
import type { Db } from './database.ts';
import { NOUNS, type RecordTable } from './nouns.ts';
import type { Tables } from './tables/index.ts';

export async function readRow<Table extends RecordTable>(
  db: Db,
  table: Table,
  id: string,
): Promise<Selectable<Tables[Table]>> {
  const reading = db.selectFrom<RecordTable>(table).selectAll().where('id', '=', id);
  const [row] = await reading.$castTo<Selectable<Tables[Table]>>().execute();
  return found(row, NOUNS[table]);
}

/** Answers the row as it was, for the audit log. */
export async function deleteRow<Table extends RecordTable>(
  tx: Db,
  table: Table,
  id: string,
): Promise<Selectable<Tables[Table]>> {
  const deleting = tx.deleteFrom<RecordTable>(table).where('id', '=', id).returningAll();
  const [row] = await deleting.$castTo<Selectable<Tables[Table]>>().execute();
  return found(row, NOUNS[table]);
}
