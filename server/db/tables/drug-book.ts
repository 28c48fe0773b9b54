import type { Generated } from 'kysely';
import type { BatchHold } from '#shared/drugbook/ledger-rules.ts';
import type { VialDraw } from '#shared/drugbook/mixed-vials.ts';
import type { DrugEntry, MixedVial, WaitingDiscard } from '#shared/drugbook/records.ts';
import type { BatchCost } from '#shared/inventory/horizon.ts';
import { byClinic, type Tenancy } from '../tenancy.ts';

export interface EntryRow extends Omit<
  DrugEntry,
  'reversesSequence' | 'reversedBySequence' | 'countSequence' | 'visitId'
> {
  orderLineId: string | null;
  recordedById: string;
  witnessId: string | null;
  reversesId: string | null;
  countId: string | null;
  hashVersion: number;
}

export interface DrugBookTables {
  /** The end of a clinic's hash chain, and the row that its writers lock. */
  registerHeads: { clinicId: string; sequence: number; hash: string; recordedAt: string };
  batches: BatchCost & {
    id: string;
    clinicId: string;
    productId: string;
    batchNumber: string;
    batchKey: string;
    expiresOn: string;
    onHand: Generated<number>;
    quarantined: Generated<number>;
    hold: BatchHold | null;
    heldAt: string | null;
    /** Kept through a recall, so that withdrawing one puts the batch back in quarantine. */
    quarantineReason: Generated<string>;
    /** Set on stock that was dispensed for one patient, which stands apart from the rest of its batch. */
    patientId: string | null;
  };
  waitingDiscards: Omit<WaitingDiscard, 'batchNumber'> & {
    clinicId: string;
    batchId: string;
    closedAt: string | null;
  };
  drugEntries: EntryRow;
  mixedVials: Omit<MixedVial, 'batchNumber'> & { clinicId: string; mixedAt: string };
  /** What each act took from each vial, so that its reversal can put it back under the same clock. */
  vialDraws: VialDraw & { movementId: string; clinicId: string };
}

export const drugBookTenancy: Record<keyof DrugBookTables, Tenancy> = {
  registerHeads: byClinic(),
  batches: byClinic(),
  waitingDiscards: byClinic(),
  drugEntries: byClinic(),
  mixedVials: byClinic(),
  vialDraws: byClinic(),
};
