/** Reading the register. An entry belongs to the day on which it was recorded, in the clinic's time zone. */
import type { SelectQueryBuilder } from 'kysely';
import type { DrugEntry } from '#shared/drugbook/contract.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

export interface PageSpan {
  clinicId: string;
  productId: string;
  start: string;
  end: string;
}

type EntryQuery = SelectQueryBuilder<Tables, 'drugEntries', DrugEntry>;

function selectEntries(db: Db): EntryQuery {
  return db
    .selectFrom('drugEntries')
    .selectAll()
    .select((row) => {
      const sequenceOf = row.selectFrom('drugEntries as other').select('other.sequence');
      return [
        sequenceOf.whereRef('other.id', '=', 'drugEntries.reversesId').as('reversesSequence'),
        sequenceOf.whereRef('other.reversesId', '=', 'drugEntries.id').as('reversedBySequence'),
        sequenceOf.whereRef('other.id', '=', 'drugEntries.countId').as('countSequence'),
      ];
    });
}

export function selectSpan(db: Db, { clinicId, productId, start, end }: PageSpan): EntryQuery {
  return selectEntries(db)
    .where((row) => row.and({ clinicId, productId }))
    .where('recordedAt', '>=', start)
    .where('recordedAt', '<', end);
}

export async function readMovements(db: Db, ...movementIds: string[]): Promise<{ entries: DrugEntry[] }> {
  return {
    entries: await selectEntries(db).where('movementId', 'in', movementIds).orderBy('sequence').execute(),
  };
}

export async function balanceBefore(
  db: Db,
  { clinicId, productId }: PageSpan,
  instant: string,
): Promise<number> {
  const last = await db
    .selectFrom('drugEntries')
    .select('balance')
    .where((row) => row.and({ clinicId, productId }))
    .where('recordedAt', '<', instant)
    .orderBy('recordedAt', 'desc')
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.balance ?? 0;
}
