import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

/** Given up on, or waiting for another try. Claiming a message clears its error, so none of these is being sent. */
export function isFailing(message: ExpressionBuilder<Tables, 'outbox'>): Expression<SqlBool> {
  return message('status', '=', 'failed').or(message('status', '=', 'waiting').and('lastError', '!=', ''));
}

/** `attempts` leaves out what has failed fewer times than that. */
export async function countFailing(db: Db, attempts = 1): Promise<number> {
  const { count } = await db
    .selectFrom('outbox')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(isFailing)
    .where('attempts', '>=', attempts)
    .executeTakeFirstOrThrow();
  return count;
}
