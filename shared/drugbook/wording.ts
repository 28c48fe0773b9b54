/** How an entry reads, the same on screen and on paper. */
import { DURATION } from '../constants.ts';
import { formatQuantity } from '../values/quantity.ts';
import { ENTRY_KINDS } from './ledger-rules.ts';
import type { DrugEntry } from './records.ts';

export function entryTitle(entry: DrugEntry): string {
  if (entry.reversesSequence !== null) return `Reversal of entry ${entry.reversesSequence}`;
  if (entry.countSequence !== null) return `Adjustment to count ${entry.countSequence}`;
  if (entry.kind === 'transferred') return entry.quantity > 0 ? 'Transferred in' : 'Transferred out';
  // A stocktake is posted some time after its count, so its note says what was counted.
  if (entry.kind === 'counted' && entry.reference) return 'Stocktake';
  if (entry.kind === 'counted') return `Counted ${formatQuantity(entry.batchBalance, entry.unit)}`;
  return ENTRY_KINDS[entry.kind].label;
}

export function isLateEntry(entry: DrugEntry): boolean {
  return Date.parse(entry.recordedAt) - Date.parse(entry.occurredAt) >= DURATION.minute;
}

export function witnessLine(entry: DrugEntry): string {
  if (entry.isWitnessWaived) return 'No witness: witnessing is off';
  return entry.witnessName && `Witness: ${entry.witnessName}`;
}
