import {
  getReceipt,
  getVisitPayment,
  listReadySales,
  listReceipts,
  mailReceipt,
  receiptPdf,
  receiptsCsv,
  refundSale,
  sell,
  waiveVisit,
} from '#shared/till/contract.ts';
import { RECEIPT_KINDS, type ReceiptSummary } from '#shared/till/receipts.ts';
import { toWallClock } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { hasRows, matches, readPage } from '../../db/lists.ts';
import { handleCommand, handleDownload, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import type { AuditNote } from '../audit/audit.ts';
import { contactOf } from '../clinics/letterhead.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { sendMail } from '../mail/outbox.ts';
import { noteEvent, readPatient, recordsOf } from '../patients/patients.ts';
import { announceVisits } from '../visits/telling.ts';
import { atTill } from './access.ts';
import { findPayment, readClinicVisit, readReadySales, requireUnpaid, settleVisit } from './ready.ts';
import { printReceipt, readReceipt, selectReceipts, summarise } from './receipts.ts';
import { makeRefund } from './refunding.ts';
import { makeSale } from './selling.ts';
import { readTill } from './tills.ts';

const access = atTill('Patients');

const aboutReceipt =
  (act: string) =>
  ({ clinic }: { clinic: { id: string } }, { id, number, patientId }: ReceiptSummary): AuditNote => ({
    summary: `${act} ${number}`,
    recordId: patientId ?? id,
    clinicId: clinic.id,
  });

/** In dollars, and below zero for a refund, so that a column adds up to the takings. */
const signed =
  (figure: 'total' | 'tax' | 'saved' | 'rounding' | 'cash' | 'card' | 'transfer') =>
  (receipt: ReceiptSummary): number =>
    (RECEIPT_KINDS[receipt.kind].sign * receipt[figure]) / 100;

export const saleHandlers: Handler[] = [
  handleQuery(listReadySales, {
    access,
    run: async ({ db, clinic, input }) => ({ sales: await readReadySales(db, clinic, input.visitId) }),
    audit: ({ clinic }, { sales }) =>
      sales.length > 0
        ? { summary: 'Read the treatments that are waiting to be paid', clinicId: clinic.id }
        : [],
  }),

  handleQuery(getVisitPayment, {
    access,
    async run({ db, clinic, input }) {
      const { id } = await readClinicVisit(db, clinic.id, input.visitId);
      const receipt = (await findPayment(db, id)) ?? null;
      const amendments = db.selectFrom('visitAmendments').where('visitId', '=', id);
      return {
        isTillOn: (await readTill(db, clinic)).isOn,
        receipt,
        isAmendedSince:
          receipt !== null && (await hasRows(amendments.where('createdAt', '>', receipt.issuedAt))),
      };
    },
  }),

  handleCommand(waiveVisit, {
    access,
    async run(work) {
      const { tx, clinic, input } = work;
      const visit = await readClinicVisit(tx, clinic.id, input.visitId);
      await requireUnpaid(tx, visit);
      await settleVisit(work, visit.id, null);
      await noteEvent(
        work,
        { id: visit.patientId, clinicId: clinic.id },
        `Treatment not charged for: ${input.reason}`,
      );
      await announceVisits(work, work.actor.id);
      return visit;
    },
    audit: ({ clinic }, { patientId }) => ({
      summary: 'Let a treatment go without charge',
      recordId: patientId,
      clinicId: clinic.id,
    }),
  }),

  handleCommand(sell, {
    access,
    async run(work) {
      const id = await makeSale(work, work.input);
      await announceVisits(work, work.actor.id);
      return readReceipt(work.tx, { id, clinicId: work.clinic.id });
    },
    audit: aboutReceipt('Issued receipt'),
  }),

  handleCommand(refundSale, {
    access: atTill('Patients', 'Clinic'),
    async run(work) {
      const id = await makeRefund(work, work.input.id, work.input);
      await announceVisits(work, work.actor.id);
      return readReceipt(work.tx, { id, clinicId: work.clinic.id });
    },
    audit: aboutReceipt('Issued refund'),
  }),

  ...handleList(listReceipts, receiptsCsv, {
    access,
    async read({ db, clinic, input }) {
      const { search, patientId, kind, from, to } = input;
      let receipts = selectReceipts(db, clinic.id);
      if (search) {
        const known = db
          .selectFrom('patients')
          .select('patients.id')
          .where('patients.clinicId', '=', clinic.id)
          .where(matches('searchText', search));
        const merged = db
          .selectFrom('patients as merged')
          .select('merged.id')
          .where('merged.mergedIntoId', 'in', known);
        receipts = receipts.where((row) =>
          row.or([
            matches('searchText', search),
            row('patientId', 'in', known),
            row('patientId', 'in', merged),
          ]),
        );
      }
      if (patientId)
        receipts = receipts.where(
          'patientId',
          'in',
          recordsOf(db, (await readPatient(db, patientId, clinic.id)).id),
        );
      if (kind) receipts = receipts.where('kind', '=', kind);
      if (from) receipts = receipts.where('issuedOn', '>=', from);
      if (to) receipts = receipts.where('issuedOn', '<=', to);
      const page = await readPage(
        receipts,
        input,
        input.sort === 'total' ? ['total', 'position'] : ['position'],
      );
      const items = await summarise(db, page.items);
      return { ...page, items: items.map((item) => ({ ...item, timeZone: clinic.timeZone })) };
    },
    title: 'sales',
    columns: {
      Number: (receipt) => receipt.number,
      Kind: (receipt) => RECEIPT_KINDS[receipt.kind].label,
      Time: ({ issuedAt, timeZone }) => toWallClock(issuedAt, timeZone).replace('T', ' '),
      Patient: (receipt) => receipt.patientName,
      For: (receipt) => receipt.summary,
      Discount: signed('saved'),
      Total: signed('total'),
      'Tax included': signed('tax'),
      Rounding: signed('rounding'),
      Cash: signed('cash'),
      Card: signed('card'),
      Transfer: signed('transfer'),
      'Served by': (receipt) => receipt.byName,
    },
    audit: ({ input }) => [
      { summary: "Read the till's sales", clinicId: input.clinicId, recordId: input.patientId },
    ],
  }),

  handleQuery(getReceipt, {
    access,
    run: ({ db, input }) => readReceipt(db, input),
    audit: aboutReceipt('Read'),
  }),

  handleDownload(receiptPdf, {
    access,
    run: async ({ services, db, input }) => ({
      ...(await readReceipt(db, input)),
      ...(await printReceipt(services, db, input.id)),
    }),
    audit: (context, receipt) => aboutReceipt('Printed')(context, receipt),
  }),

  handleCommand(mailReceipt, {
    access,
    async run(work) {
      const { tx, root, clinic, input } = work;
      const receipt = await readReceipt(tx, input);
      const { id, title, number, total } = receipt;
      const values = {
        title,
        number,
        total: formatMoney(total),
        clinic: clinic.name,
        contact: contactOf(clinic),
      };
      await sendMail(work, input.email, 'tillReceipt', values, { receiptId: id });
      return { ...receipt, isMailSetUp: await hasMailServer(root) };
    },
    audit: (context, receipt) =>
      aboutReceipt(receipt.isMailSetUp ? 'Emailed' : 'Could not email')(context, receipt),
  }),
];
