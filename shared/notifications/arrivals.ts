import { type Arrival, MOST_ARRIVALS } from './contract.ts';

/** What has come between two readings of the newest unseen notifications, oldest first. */
export function newSince(before: readonly Arrival[], now: readonly Arrival[]): Arrival[] {
  const known = new Set(before.map(({ id }) => id));
  // A full reading hides older ones, which come into view as the newer are read.
  const horizon = before[MOST_ARRIVALS - 1]?.createdAt ?? '';
  return now.filter(({ id, createdAt }) => !known.has(id) && createdAt > horizon).toReversed();
}
