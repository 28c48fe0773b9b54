/** Reading the register. An entry belongs to the day on which it was recorded, in the clinic's time zone. */
import type { SelectQueryBuilder } from 'kysely';
import type { DrugEntry } from '#shared/drugbook/records.ts';
import { instantsOf } from '#shared/values/dates.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { recordsOf } from '../patients/patients.ts';

/** How many entries a long job reads in one query. */
export const ENTRIES_AT_ONCE = 500;

export interface BookPage {
  clinicId: string;
  productId: string;
}

export interface PageSpan extends BookPage {
  start: string;
  end: string;
}

function selectEntries(db: Db): SelectQueryBuilder<Tables, 'drugEntries', DrugEntry> {
  return db
    .selectFrom('drugEntries')
    .selectAll()
    .select((row) => {
      const sequenceOf = row.selectFrom('drugEntries as other').select('other.sequence');
      return [
        sequenceOf.whereRef('other.id', '=', 'drugEntries.reversesId').as('reversesSequence'),
        sequenceOf.whereRef('other.reversesId', '=', 'drugEntries.id').as('reversedBySequence'),
        sequenceOf.whereRef('other.id', '=', 'drugEntries.countId').as('countSequence'),
        row
          .selectFrom('visitPostings')
          .select('visitId')
          .whereRef('visitPostings.movementId', '=', 'drugEntries.movementId')
          .as('visitId'),
      ];
    });
}

/** Only the entries' numbers, which the index holds, so that paging deep into a long month reads no rows. */
export function selectSpan(
  db: Db,
  { clinicId, productId, start, end }: PageSpan,
): SelectQueryBuilder<Tables, 'drugEntries', { sequence: number }> {
  return db
    .selectFrom('drugEntries')
    .select('sequence')
    .where((row) => row.and({ clinicId, productId }))
    .where('recordedAt', '>=', start)
    .where('recordedAt', '<', end);
}

/** In the order asked for. */
export async function readEntries(db: Db, clinicId: string, sequences: number[]): Promise<DrugEntry[]> {
  if (sequences.length === 0) return [];
  const entries = await selectEntries(db)
    .where('clinicId', '=', clinicId)
    .where('sequence', 'in', sequences)
    .execute();
  const bySequence = new Map(entries.map((entry) => [entry.sequence, entry]));
  return sequences.flatMap((sequence) => bySequence.get(sequence) ?? []);
}

export async function readMovements(db: Db, ...movementIds: string[]): Promise<{ entries: DrugEntry[] }> {
  return {
    entries: await selectEntries(db).where('movementId', 'in', movementIds).orderBy('sequence').execute(),
  };
}

/** What a patient was given on one of their clinic's days, less what was reversed. */
export async function readDosesOn(
  db: Db,
  patientId: string,
  day: string,
  timeZone: string,
): Promise<DrugEntry[]> {
  const { start, end } = instantsOf({ from: day, to: day }, timeZone);
  const doses = await selectEntries(db)
    .where('patientId', 'in', recordsOf(db, patientId))
    .where('kind', 'in', ['administered', 'dispensed'])
    .where('occurredAt', '>=', start)
    .where('occurredAt', '<', end)
    .orderBy('sequence')
    .execute();
  return doses.filter(({ reversedBySequence }) => reversedBySequence === null);
}

export async function balanceBefore(
  db: Db,
  { clinicId, productId }: BookPage,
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
