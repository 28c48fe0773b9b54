/** The rules of the register, free of any database. Quantities are thousandths, negative when stock leaves. */
import { z } from 'zod';
import { formatDate } from '../values/dates.ts';
import { formatQuantity, type Unit } from '../values/quantity.ts';

export const EntryKind = z.enum([
  'opening',
  'received',
  'administered',
  'dispensed',
  'discarded',
  'transferred',
  'returned',
  'counted',
  'reversed',
]);
export type EntryKind = z.infer<typeof EntryKind>;

interface KindRule {
  label: string;
  direction: 'in' | 'out' | 'either';
  /** Whether it may move stock that is expired, recalled or quarantined. */
  takesUnusableStock: boolean;
  /** A count is put right by counting again, a transfer by another, and a reversal by a new entry. */
  isReversible: boolean;
}

export const ENTRY_KINDS: Record<EntryKind, KindRule> = {
  opening: { label: 'Opening balance', direction: 'in', takesUnusableStock: true, isReversible: true },
  received: { label: 'Received', direction: 'in', takesUnusableStock: false, isReversible: true },
  administered: { label: 'Administered', direction: 'out', takesUnusableStock: false, isReversible: true },
  dispensed: { label: 'Dispensed', direction: 'out', takesUnusableStock: false, isReversible: true },
  discarded: { label: 'Discarded', direction: 'out', takesUnusableStock: true, isReversible: true },
  transferred: { label: 'Transferred', direction: 'either', takesUnusableStock: false, isReversible: false },
  returned: { label: 'Returned', direction: 'out', takesUnusableStock: true, isReversible: true },
  counted: { label: 'Counted', direction: 'either', takesUnusableStock: true, isReversible: false },
  reversed: { label: 'Reversal', direction: 'either', takesUnusableStock: true, isReversible: false },
};

export const BatchHold = z.enum(['quarantined', 'recalled']);
export type BatchHold = z.infer<typeof BatchHold>;

export interface BatchState {
  batchNumber: string;
  expiresOn: string;
  onHand: number;
  /** The part of `onHand` that waits for a witness to its discard. */
  quarantined: number;
  hold: BatchHold | null;
  heldAt: string | null;
}

/**
 * Why a batch cannot be used on a day. It is good through the whole of its expiry date. A late entry gives
 * `earlierAt`, since a patient who had the batch before its hold began must still be on record.
 */
export function whyUnusable(batch: BatchState, day: string, earlierAt?: string | null): string | undefined {
  const precedesHold = earlierAt && batch.heldAt && earlierAt < batch.heldAt;
  if (batch.hold && !precedesHold) return `Batch ${batch.batchNumber} is ${batch.hold}.`;
  if (day > batch.expiresOn) return `Batch ${batch.batchNumber} expired on ${formatDate(batch.expiresOn)}.`;
  return undefined;
}

/** Why a batch cannot be given to this patient, or with none, be sent away. */
export function whyWithheld(
  batch: { batchNumber: string; patientId: string | null },
  patientId?: string | null,
): string | undefined {
  if (batch.patientId === null || batch.patientId === patientId) return undefined;
  return `This stock of batch ${batch.batchNumber} was dispensed for ${patientId ? 'another' : 'one'} patient, and is held for them alone.`;
}

/** Why this much cannot leave a batch. What waits in quarantine is on the shelf but spoken for. */
export function whyShort(
  { batchNumber, onHand, quarantined }: BatchState,
  amount: number,
  unit: Unit,
): string | undefined {
  if (amount <= onHand - quarantined) return undefined;
  const besides = quarantined > 0 ? `, besides ${formatQuantity(quarantined, unit)} in quarantine` : '';
  return `Batch ${batchNumber} has only ${formatQuantity(onHand - quarantined, unit)} left${besides}.`;
}

export interface ProposedChange {
  kind: EntryKind;
  quantity: number;
  unit: Unit;
  /** The clinic's day on which it happened. */
  day: string;
  /** The time that a late entry gives. */
  earlierAt?: string | null;
  /** Set when it happened before the batch's last count, which therefore already reflects it. */
  beforeCount?: { mostEverHeld: number };
}

interface PlannedEntry {
  quantity: number;
  /** True for the opposite entry that keeps today's balance as it was counted. */
  isCountAdjustment: boolean;
}

export type Plan = { entries: PlannedEntry[] } | { refusal: 'unusable' | 'insufficient'; reason: string };

/** The entries that a change to one batch needs, or why it is refused. */
export function planChange(batch: BatchState, change: ProposedChange): Plan {
  const { direction, takesUnusableStock } = ENTRY_KINDS[change.kind];
  if ((direction === 'in' && change.quantity <= 0) || (direction === 'out' && change.quantity >= 0)) {
    throw new RangeError(`A quantity of ${change.quantity} cannot be ${change.kind}.`);
  }

  // What was frozen on the road has still arrived, and is frozen on the shelf. An expired receipt is taken for a slip.
  const state = change.quantity > 0 ? { ...batch, hold: null } : batch;
  const isArriving = change.kind === 'transferred' && change.quantity > 0;
  const unusable =
    takesUnusableStock || isArriving ? undefined : whyUnusable(state, change.day, change.earlierAt);
  if (unusable) return { refusal: 'unusable', reason: `${unusable} It can only be discarded or returned.` };

  const entry = { quantity: change.quantity, isCountAdjustment: false };
  if (change.beforeCount) {
    if (-change.quantity > change.beforeCount.mostEverHeld) {
      const most = formatQuantity(change.beforeCount.mostEverHeld, change.unit);
      return {
        refusal: 'insufficient',
        reason: `Batch ${batch.batchNumber} has never held more than ${most}.`,
      };
    }
    const adjustment = { quantity: -change.quantity, isCountAdjustment: true };
    // Whichever adds stock stands first, so the batch never dips below zero between the two.
    return { entries: change.quantity > 0 ? [entry, adjustment] : [adjustment, entry] };
  }

  const shortage = whyShort(batch, -change.quantity, change.unit);
  return shortage ? { refusal: 'insufficient', reason: shortage } : { entries: [entry] };
}
