import { EXPORTS } from '#shared/constants.ts';
import {
  cancelDiscard,
  cancelMix,
  correctDose,
  countBatch,
  discardStock,
  type DrugEntry,
  getMovement,
  listEntries,
  listPrescribers,
  listStock,
  mixVial,
  recordDose,
  registerCsv,
  registerPdf,
  reverseEntry,
  witnessDiscard,
} from '#shared/drugbook/contract.ts';
import { dateIn, instantsOf, monthOf, monthRange } from '#shared/values/dates.ts';
import { readPage } from '../../db/lists.ts';
import { atClinic, requirePermissions } from '../../http/access.ts';
import { handleCommand, handleDownload, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, notFound } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import { readStock } from './batches.ts';
import { balanceBefore, readMovements, selectSpan } from './entries.ts';
import { startClock, stopClock } from './mixed-vials.ts';
import { postCount, postDiscard, postDose, postReversal, readEntryRow } from './movements.ts';
import { readPrescribers } from './prescribers.ts';
import { release, setAside } from './quarantine.ts';
import { collectRegister, registerFileName } from './register-export.ts';
import { confirmWitness } from './witness.ts';

function auditPosting(act: string): (context: unknown, result: { entries: DrugEntry[] }) => AuditNote {
  return (_, { entries }) => ({
    summary: `${act} (entry ${entries.map((entry) => entry.sequence).join(', ')})`,
    recordId: entries[0]?.movementId,
    clinicId: entries[0]?.clinicId,
  });
}

/** The register names patients, so reading it is audited too. */
function auditReading(
  summary: string,
): (context: { input: { clinicId: string; productId?: string } }) => AuditNote {
  return ({ input }) => ({ summary, clinicId: input.clinicId, recordId: input.productId });
}

export const drugBookHandlers: Handler[] = [
  handleQuery(listStock, {
    access: atClinic('Drug'),
    run: async ({ db, clinic }) => ({ products: await readStock(db, clinic.id) }),
  }),

  handleQuery(listEntries, {
    access: atClinic('Drug'),
    async run({ db, clinic, input, now }) {
      const current = monthOf(dateIn(now, clinic.timeZone));
      const month = monthRange(input.year ?? current.year, input.month ?? current.month);
      const span = { clinicId: clinic.id, productId: input.productId, ...instantsOf(month, clinic.timeZone) };
      return {
        ...(await readPage(selectSpan(db, span), { ...input, dir: input.order }, ['sequence'])),
        opening: await balanceBefore(db, span, span.start),
        closing: await balanceBefore(db, span, span.end),
      };
    },
    audit: auditReading('Read the drug book'),
  }),

  handleQuery(getMovement, {
    access: atClinic('Drug'),
    async run({ db, clinic, input }) {
      const movement = await readMovements(db, input.movementId);
      if (movement.entries[0]?.clinicId !== clinic.id) throw notFound('entry');
      return movement;
    },
    audit: auditReading('Read the drug book'),
  }),

  handleQuery(listPrescribers, {
    access: atClinic('Drug'),
    run: async ({ db, clinic }) => ({ names: await readPrescribers(db, clinic.id) }),
  }),

  handleCommand(recordDose, {
    access: atClinic('Drug', 'Treat'),
    run: async (work) => readMovements(work.tx, await postDose(work, work.clinic, work.input)),
    audit: auditPosting('Recorded a dose'),
  }),

  handleCommand(correctDose, {
    access: atClinic('Drug', 'Treat'),
    async run(work) {
      const { tx, clinic, input } = work;
      const original = await readEntryRow(tx, clinic.id, input.entryId);
      if (original.kind !== 'administered')
        throw conflict(
          'not_a_dose',
          'Only a dose is corrected this way. Reverse this entry and make it again.',
        );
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
      const original = await readEntryRow(tx, clinic.id, input.entryId);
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

  handleDownload(registerPdf, {
    access: atClinic('Drug'),
    async run({ db, clinic, input, now, services }) {
      const register = await collectRegister(db, clinic, input, now);
      return {
        name: registerFileName(register, '.pdf'),
        bytes: await services.documents.render('renderRegisterPdf', register),
      };
    },
    audit: auditReading('Saved the drug book as a PDF'),
  }),

  handleDownload(registerCsv, {
    access: atClinic('Drug'),
    async run({ db, clinic, input, now, services }) {
      const register = await collectRegister(db, clinic, input, now);
      return {
        name: registerFileName(register, EXPORTS.csvExtension),
        bytes: await services.documents.render('renderRegisterCsv', register),
      };
    },
    audit: auditReading('Saved the drug book as a CSV file'),
  }),
];
