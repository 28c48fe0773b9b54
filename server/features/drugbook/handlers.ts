import { ROLES } from '#shared/access/roles.ts';
import { whyUnnumbered } from '#shared/drugbook/batch-label.ts';
import {
  cancelDiscard,
  cancelMix,
  correctDose,
  countBatch,
  discardStock,
  type Dose,
  mixVial,
  receiveStock,
  recordDose,
  recordOpening,
  returnStock,
  reverseEntry,
  setQuarantine,
  witnessDiscard,
} from '#shared/drugbook/contract.ts';
import type { DrugEntry } from '#shared/drugbook/records.ts';
import type { Db } from '../../db/database.ts';
import { type AtAClinic, atClinic, requirePermissions } from '../../http/access.ts';
import { handleCommand, type Handler } from '../../http/handler.ts';
import { conflict } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import { postOpening, postReceipt } from './arrivals.ts';
import { readBatch } from './batches.ts';
import { readMovements } from './entries.ts';
import { startClock, stopClock } from './mixed-vials.ts';
import { postCount, postDiscard, postDose, postReturn, postReversal, readHandEntry } from './movements.ts';
import { holdBatch, release, setAside } from './quarantine.ts';
import { confirmWitness } from './witness.ts';

function auditPosting(act: string): (context: unknown, result: { entries: DrugEntry[] }) => AuditNote {
  return (_, { entries }) => ({
    summary: `${act} (entry ${entries.map((entry) => entry.sequence).join(', ')})`,
    recordId: entries[0]?.movementId,
    clinicId: entries[0]?.clinicId,
  });
}

async function requireNumbered({
  tx,
  actor,
  clinic,
  input,
}: AtAClinic & { tx: Db; input: Dose }): Promise<void> {
  for (const [index, { batchId }] of input.draws.entries()) {
    const { batchNumber } = await readBatch(tx, clinic.id, batchId);
    const problem = whyUnnumbered(batchNumber, clinic.state, Boolean(ROLES[actor.role].prescribes));
    if (problem) throw conflict('unnumbered', problem, `draws.${index}.batchId`);
  }
}

export const drugBookHandlers: Handler[] = [
  handleCommand(recordOpening, {
    access: atClinic('Drug'),
    run: async (work) => readMovements(work.tx, await postOpening(work, work.clinic, work.input)),
    audit: auditPosting('Entered an opening balance'),
  }),

  handleCommand(receiveStock, {
    access: atClinic('Drug'),
    run: async (work) => readMovements(work.tx, await postReceipt(work, work.clinic, work.input)),
    audit: auditPosting('Received stock'),
  }),

  handleCommand(returnStock, {
    access: atClinic('Drug'),
    run: async (work) => readMovements(work.tx, await postReturn(work, work.clinic, work.input)),
    audit: auditPosting('Returned stock'),
  }),

  handleCommand(setQuarantine, {
    access: atClinic('Drug'),
    run: (work) => holdBatch(work, work.clinic.id, work.input),
    audit: ({ clinic, input }, { id, batchNumber }) => ({
      summary: input.isQuarantined
        ? `Put batch ${batchNumber} in quarantine: ${input.reason}`
        : `Released batch ${batchNumber} from quarantine: ${input.reason}`,
      recordId: id,
      clinicId: clinic.id,
    }),
  }),

  handleCommand(recordDose, {
    access: atClinic('Drug', 'Treat'),
    async run(work) {
      await requireNumbered(work);
      return readMovements(work.tx, await postDose(work, work.clinic, work.input));
    },
    audit: auditPosting('Recorded a dose'),
  }),

  handleCommand(correctDose, {
    access: atClinic('Drug', 'Treat'),
    async run(work) {
      const { tx, clinic, input } = work;
      const original = await readHandEntry(tx, clinic.id, input.entryId);
      if (original.kind !== 'administered')
        throw conflict(
          'not_a_dose',
          'Only a dose is corrected this way. Reverse this entry and make it again.',
        );
      await requireNumbered(work);
      const reversal = await postReversal(work, clinic, original, input.reason);
      const replacement = await postDose(work, clinic, {
        ...input,
        occurredAt: input.occurredAt ?? original.occurredAt,
      });
      return readMovements(tx, reversal, replacement);
    },
    audit: auditPosting('Corrected a dose'),
  }),

  handleCommand(reverseEntry, {
    access: atClinic('Drug'),
    async run(work) {
      const { tx, actor, clinic, input } = work;
      const original = await readHandEntry(tx, clinic.id, input.entryId);
      if (original.patientId) requirePermissions(actor, ['Treat']);
      return readMovements(tx, await postReversal(work, clinic, original, input.reason));
    },
    audit: auditPosting('Reversed an entry'),
  }),

  handleCommand(discardStock, {
    access: atClinic('Drug'),
    prepare: async (context) => context.input.witness && confirmWitness(context, context.input.witness),
    async run(work, witness) {
      const { tx, clinic, input } = work;
      if (!witness && clinic.requiresWitness)
        return { entries: [], waitingId: await setAside(work, clinic.id, input) };
      return {
        ...(await readMovements(tx, await postDiscard(work, clinic, input, witness))),
        waitingId: null,
      };
    },
    audit: (context, result) =>
      result.waitingId
        ? {
            summary: 'Put stock in quarantine to wait for a witness',
            recordId: result.waitingId,
            clinicId: context.clinic.id,
          }
        : auditPosting('Discarded stock')(context, result),
  }),

  handleCommand(witnessDiscard, {
    access: atClinic('Drug'),
    prepare: (context) => confirmWitness(context, context.input.witness),
    async run(work, witness) {
      const discard = await release(work, work.clinic.id, work.input.id);
      return readMovements(work.tx, await postDiscard(work, work.clinic, discard, witness));
    },
    audit: auditPosting('Discarded stock from quarantine'),
  }),

  handleCommand(cancelDiscard, {
    access: atClinic('Drug'),
    async run(work) {
      await release(work, work.clinic.id, work.input.id);
      return work.input;
    },
    audit: ({ input }) => ({
      summary: `Released stock from quarantine: ${input.reason}`,
      recordId: input.id,
      clinicId: input.clinicId,
    }),
  }),

  handleCommand(mixVial, {
    access: atClinic('Drug', 'Treat'),
    run: async (work) => ({ id: await startClock(work, work.clinic, work.input) }),
    audit: ({ clinic }, { id }) => ({ summary: 'Mixed a vial', recordId: id, clinicId: clinic.id }),
  }),

  handleCommand(cancelMix, {
    access: atClinic('Drug', 'Treat'),
    async run(work) {
      await stopClock(work, work.clinic.id, work.input.id);
      return work.input;
    },
    audit: ({ clinic }, { id }) => ({
      summary: 'Undid the mixing of a vial',
      recordId: id,
      clinicId: clinic.id,
    }),
  }),

  handleCommand(countBatch, {
    access: atClinic('Drug'),
    run: async (work) => readMovements(work.tx, await postCount(work, work.clinic, work.input)),
    audit: auditPosting('Counted a batch'),
  }),
];
