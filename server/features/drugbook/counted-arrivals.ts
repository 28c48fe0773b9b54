/** Stock that was on the shelf before anyone entered it may have been counted, and must not be added twice. */
import type { Arrived } from '#shared/drugbook/contract.ts';
import { addMilliseconds, formatInstant } from '#shared/values/dates.ts';
import type { Db } from '../../db/database.ts';
import { conflict, type Refusal } from '../../refusal.ts';
import type { Register } from './ledger.ts';

interface Arrival {
  batchId: string;
  batchNumber: string;
  /** It cannot have been on the shelf before this. */
  sentAt: string;
  arrived: Arrived | null;
}

/** Of an unfinished stocktake any count will do, since naming only a surplus would give the book's figure away. */
async function firstCountSince(tx: Db, { batchId, sentAt }: Arrival): Promise<string | undefined> {
  const surpluses = await tx
    .selectFrom('drugEntries')
    .select('occurredAt as at')
    .where((row) => row.and({ batchId, kind: 'counted' }))
    .where('countId', 'is', null)
    .where('quantity', '>', 0)
    .where('occurredAt', '>', sentAt)
    .execute();
  const unfinished = await tx
    .selectFrom('stocktakeLines')
    .innerJoin('stocktakes', 'stocktakes.id', 'stocktakeLines.stocktakeId')
    .select('countedAt as at')
    .where('batchId', '=', batchId)
    .where('finalisedAt', 'is', null)
    .where('countedAt', '>', sentAt)
    .execute();
  return [...surpluses, ...unfinished].flatMap(({ at }) => at ?? []).toSorted()[0];
}

export function askIfCounted(count: string): Refusal {
  return conflict('counted_since', `${count} Say whether this stock was in that count.`, 'arrived');
}

/** Null means now. It refuses until someone has said whether a count included the stock. */
export async function timeOfArrival(
  tx: Db,
  { timeZone }: Register,
  arrival: Arrival,
): Promise<string | null> {
  const countedAt = arrival.arrived === 'afterCount' ? undefined : await firstCountSince(tx, arrival);
  if (!countedAt) return null;
  if (arrival.arrived === 'beforeCount') return addMilliseconds(countedAt, -1);
  throw askIfCounted(`Batch ${arrival.batchNumber} was counted on ${formatInstant(countedAt, timeZone)}.`);
}
