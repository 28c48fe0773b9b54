import {
  getBalance,
  getBatchSupplier,
  getFirstEntryDate,
  getMovement,
  getVisit,
  listEntries,
  listSameDayDoses,
  listStock,
  registerCsv,
  registerPdf,
} from '#shared/drugbook/contract.ts';
import { dateIn, instantsOf, monthOf, monthRange } from '#shared/values/dates.ts';
import { readPage } from '../../db/lists.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleDownload, handleQuery, type Handler } from '../../http/handler.ts';
import { found, invalid, notFound } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import { readClinic } from '../clinics/clinics.ts';
import { readPatient } from '../patients/patients.ts';
import { readBatch, readStock } from './batches.ts';
import { balanceBefore, readDosesOn, readEntries, readMovements, selectSpan } from './entries.ts';
import { readEntryRow } from './movements.ts';
import { exportRangeOf, exportRegister } from './register-export.ts';

/** The register names patients, so reading it is audited too. */
function auditReading(
  summary: string,
): (context: { input: { clinicId: string; productId?: string } }) => AuditNote {
  return ({ input }) => ({ summary, clinicId: input.clinicId, recordId: input.productId });
}

const EXPORT_CALLS = [
  { call: registerPdf, format: 'pdf', summary: 'Saved the drug book as a PDF' },
  { call: registerCsv, format: 'csv', summary: 'Saved the drug book as a CSV file' },
] as const;

export const drugBookReadingHandlers: Handler[] = [
  handleQuery(listStock, {
    access: atClinic('Drug'),
    run: async ({ db, clinic }) => ({ products: await readStock(db, clinic.id) }),
  }),

  handleQuery(listEntries, {
    access: atClinic('Drug'),
    async run({ db, clinic, input, now }) {
      const { id, next, prev, order } = input;
      if ((next || prev) && (!id || next === prev))
        throw invalid({ id: 'Name an entry, and either `next` or `prev`.' });
      const from = id === undefined ? undefined : await readEntryRow(db, clinic.id, id);
      const usual = monthOf(dateIn(from?.recordedAt ?? now, clinic.timeZone));
      const month = monthRange(input.year ?? usual.year, input.month ?? usual.month);
      const span = { clinicId: clinic.id, productId: input.productId, ...instantsOf(month, clinic.timeZone) };

      // Going back reads away from the entry too, so that its nearest neighbours come first.
      const isRising = (order === 'asc') !== prev;
      let numbers = selectSpan(db, span);
      if (from && (next || prev)) numbers = numbers.where('sequence', isRising ? '>' : '<', from.sequence);
      const page = await readPage(numbers, { ...input, dir: isRising ? 'asc' : 'desc' }, ['sequence']);
      const sequences = page.items.map(({ sequence }) => sequence);
      return {
        ...page,
        items: await readEntries(db, clinic.id, prev ? sequences.toReversed() : sequences),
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

  handleQuery(getVisit, {
    access: holding('Drug'),
    async run({ db, input }) {
      const entry = await db
        .selectFrom('drugEntries')
        .selectAll()
        .where('id', '=', input.id)
        .executeTakeFirst();
      const { clinicId, patientId, occurredAt } = found(entry, 'entry');
      if (!patientId) throw notFound('visit');
      const { timeZone } = await readClinic(db, clinicId);
      const patient = await readPatient(db, patientId);
      return { clinicId, entries: await readDosesOn(db, patient.id, dateIn(occurredAt, timeZone), timeZone) };
    },
    audit: ({ input }, { clinicId }) => ({ summary: "Read a patient's doses", recordId: input.id, clinicId }),
  }),

  handleQuery(listSameDayDoses, {
    access: atClinic('Drug'),
    async run({ db, clinic: { id, timeZone }, input, now }) {
      const patient = await readPatient(db, input.patientId, id);
      const doses = await readDosesOn(db, patient.id, input.day ?? dateIn(now, timeZone), timeZone);
      return { entries: doses.filter(({ productId }) => productId === input.productId) };
    },
    audit: ({ input }) => ({
      summary: "Read a patient's doses",
      recordId: input.patientId,
      clinicId: input.clinicId,
    }),
  }),

  handleQuery(getFirstEntryDate, {
    access: atClinic('Drug'),
    async run({ db, clinic, input: { productId } }) {
      const first = await db
        .selectFrom('drugEntries')
        .select('recordedAt')
        .where((row) => row.and({ clinicId: clinic.id, ...(productId && { productId }) }))
        .orderBy(productId ? 'recordedAt' : 'sequence')
        .limit(1)
        .executeTakeFirst();
      return { date: first ? dateIn(first.recordedAt, clinic.timeZone) : null };
    },
  }),

  handleQuery(getBalance, {
    access: atClinic('Drug'),
    async run({ db, clinic: { timeZone }, input, now }) {
      const day = input.day ?? dateIn(now, timeZone);
      return { balance: await balanceBefore(db, input, instantsOf({ from: day, to: day }, timeZone).end) };
    },
  }),

  handleQuery(getBatchSupplier, {
    access: atClinic('Drug'),
    async run({ db, input: { clinicId, batchId } }) {
      const { productId } = await readBatch(db, clinicId, batchId);
      const delivery = await db
        .selectFrom('drugEntries')
        .select('supplierName')
        .where((entry) => entry.and({ clinicId, productId, batchId, kind: 'received' }))
        .orderBy('sequence', 'desc')
        .executeTakeFirst();
      return { supplierName: delivery?.supplierName ?? '' };
    },
  }),

  ...EXPORT_CALLS.map(({ call, format, summary }) =>
    handleDownload(call, {
      access: atClinic('Drug'),
      run({ clinic, input, now, ...reading }) {
        const range = exportRangeOf(input, clinic, now);
        return exportRegister(reading, clinic, { productId: input.productId, range, format });
      },
      audit: auditReading(summary),
    }),
  ),
];
