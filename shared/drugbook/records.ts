/** What the drug book answers: a product's page, its batches, and an entry. */
import { z } from 'zod';
import { Unit } from '../values/quantity.ts';
import { BatchHold, EntryKind } from './ledger-rules.ts';

export const Batch = z.object({
  id: z.uuid(),
  batchNumber: z.string(),
  expiresOn: z.iso.date(),
  onHand: z.int(),
  quarantined: z.int().describe('The part of `onHand` that waits for a witness to its discard.'),
  hold: BatchHold.nullable(),
  heldAt: z.iso.datetime().nullable().describe('When the hold began. An earlier dose can still be recorded.'),
  quarantineReason: z.string().describe('Why the whole batch was put in quarantine.'),
  patientId: z.uuid().nullable().describe('Set on stock that was dispensed for one patient.'),
  patientName: z.string().nullable(),
});
export type Batch = z.infer<typeof Batch>;

export const WaitingDiscard = z.object({
  id: z.uuid(),
  batchNumber: z.string(),
  quantity: z.int(),
  reason: z.string(),
  setAsideByName: z.string(),
  createdAt: z.iso.datetime(),
});
export type WaitingDiscard = z.infer<typeof WaitingDiscard>;

export const MixedVial = z.object({
  id: z.uuid(),
  batchId: z.uuid(),
  batchNumber: z.string(),
  quantity: z.int(),
  remaining: z.int(),
  mixedByName: z.string(),
  usableUntil: z.iso.datetime(),
});
export type MixedVial = z.infer<typeof MixedVial>;

/** One page of the register: a product at one strength. */
export const StockedProduct = z.object({
  id: z.uuid(),
  name: z.string(),
  strength: z.string(),
  unit: Unit,
  isPrescriptionOnly: z.boolean(),
  balance: z.int(),
  minimum: z.int().nullable().describe('Below this, it counts as low.'),
  barcodes: z.array(z.string()).describe('The GTINs that the clinic has received it under.'),
  batches: z.array(Batch).describe('Those with stock, earliest expiry first.'),
  waitingDiscards: z.array(WaitingDiscard),
  mixedLifeHours: z.int().nullable(),
  mixedVials: z.array(MixedVial).describe('Those with something left, oldest first.'),
});
export type StockedProduct = z.infer<typeof StockedProduct>;

export const DrugEntry = z.object({
  id: z.uuid(),
  clinicId: z.uuid(),
  sequence: z.int().describe("The entry's number in the clinic's register."),
  movementId: z.uuid().describe('Shared by the entries of one act, such as a dose from two batches.'),
  kind: EntryKind,
  occurredAt: z.iso.datetime(),
  recordedAt: z.iso.datetime(),
  productId: z.uuid(),
  productName: z.string(),
  strength: z.string(),
  unit: Unit,
  batchId: z.uuid(),
  batchNumber: z.string(),
  expiresOn: z.iso.date(),
  quantity: z.int().describe('Negative when stock leaves.'),
  balance: z.int().describe("The product's balance after this entry."),
  batchBalance: z.int(),
  patientId: z.uuid().nullable(),
  patientName: z.string(),
  visitId: z.uuid().nullable().describe('The treatment that posted it, where it is amended.'),
  supplierName: z.string().describe('Or the other clinic of a transfer.'),
  reference: z.string().describe('The order, script, transfer or stocktake.'),
  prescriberName: z.string(),
  recordedByName: z.string(),
  witnessName: z.string(),
  isWitnessWaived: z.boolean(),
  note: z.string(),
  reversesSequence: z.int().nullable(),
  reversedBySequence: z.int().nullable(),
  countSequence: z
    .int()
    .nullable()
    .describe('Set on an adjustment that keeps the balance as that count found it.'),
  hash: z.string(),
});
export type DrugEntry = z.infer<typeof DrugEntry>;
