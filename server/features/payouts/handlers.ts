import {
  clearReports,
  confirmPaid,
  doctorInvoicesCsv,
  gatherReports,
  getReport,
  listReports,
  payoutFile,
  previewPayout,
  reportPdf,
  sendReports,
  startPayout,
  takeBackReports,
} from '#shared/payouts/contract.ts';
import { REPORT_STATES } from '#shared/payouts/states.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney } from '#shared/values/money.ts';
import { countOf, fullName } from '#shared/values/text.ts';
import { matches, readPage } from '../../db/lists.ts';
import { datedWithin, monthWithin, rangeOf } from '../../db/periods.ts';
import { cellsOf } from '../../documents/csv.ts';
import { holding, memberOrHolding } from '../../http/access.ts';
import { handleCommand, handleDownload, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import { todayOf } from '../clinics/clinics.ts';
import { rangeAsked } from '../invoices/exporting.ts';
import { lockBilling } from '../monthly-run/lock.ts';
import { accountHandlers } from './account-handlers.ts';
import { gather } from './earnings.ts';
import { mailReport, makePayout, markPaid, previewPayouts, takeBack } from './paying.ts';
import { describeReports, readReport, readReports, selectReports, type WholeReport } from './reports.ts';
import { printStatement } from './statements.ts';
import { unsentNote } from '../mail/mail-server.ts';

/** Anyone outside the network is confined to their own. */
const seesReports = memberOrHolding('Billing');

const SORTS = {
  month: 'doctorReports.month',
  doctor: 'users.searchText',
  fees: 'doctorReports.fees',
} as const;

function aboutEach(act: string, reports: WholeReport[]): AuditNote[] {
  return reports.map(({ id, doctorName, total }) => ({
    summary: `${act}: ${doctorName}, ${formatMoney(total)}`,
    recordId: id,
  }));
}

export const payoutHandlers: Handler[] = [
  ...accountHandlers,

  handleQuery(listReports, {
    access: seesReports,
    async run({ db, input, now }) {
      let reports = selectReports(db)
        .where(matches('users.searchText', input.search))
        .where(monthWithin('doctorReports.month', rangeOf(input, await todayOf(db, now))));
      if (input.status) reports = reports.where('doctorReports.status', '=', input.status);
      const page = await readPage(reports, input, [SORTS[input.sort], 'doctorReports.id']);
      return { ...page, items: await describeReports(db, page.items) };
    },
  }),

  handleQuery(getReport, { access: seesReports, run: ({ db, input }) => readReport(db, input.id) }),

  handleDownload(reportPdf, {
    access: seesReports,
    run: ({ db, input, services }) => printStatement(services, db, input.id),
  }),

  handleDownload(doctorInvoicesCsv, {
    access: seesReports,
    async run({ db, input, now, services }) {
      const range = await rangeAsked(db, input, now);
      const earnings = await db
        .selectFrom('earnings')
        .innerJoin('users', 'users.id', 'earnings.doctorId')
        .leftJoin('doctorReports', 'doctorReports.id', 'earnings.reportId')
        .selectAll('earnings')
        .select([
          'users.firstName',
          'users.lastName',
          'doctorReports.status',
          'doctorReports.number',
          'doctorReports.paidOn',
        ])
        .where(datedWithin('earnings.invoicedOn', range))
        .orderBy('earnings.invoicedOn')
        .orderBy('earnings.id')
        .execute();
      const cells = cellsOf(
        {
          Date: ({ invoicedOn }) => invoicedOn,
          Document: ({ documentNumber }) => documentNumber,
          Earned: ({ earnedOn }) => earnedOn,
          Doctor: fullName,
          Clinic: ({ clinicName }) => clinicName,
          For: ({ description }) => description,
          'Before tax': ({ amount }) => amount / 100,
          'Tax invoiced': ({ tax }) => tax / 100,
          Status: ({ status }) => REPORT_STATES[status ?? 'draft'].label,
          Statement: ({ number }) => number,
          Paid: ({ paidOn }) => paidOn,
        },
        earnings,
      );
      return {
        name: `doctor-invoices-${range.from}-to-${range.to}.csv`,
        bytes: await services.documents.render('renderCells', cells),
      };
    },
    audit: () => ({ summary: "Exported doctors' fees" }),
  }),

  handleCommand(sendReports, {
    access: holding('Billing'),
    async run(work) {
      await lockBilling(work.tx);
      const reports = await readReports(work.tx, work.input.reportIds);
      for (const report of reports) await mailReport(work, report);
      return { reports, count: reports.length, unsent: await unsentNote(work.root) };
    },
    audit: (_, { reports, unsent }) => aboutEach(`Mailed a report${unsent}`, reports),
  }),

  handleCommand(clearReports, {
    access: holding('Billing'),
    async run({ tx }) {
      await lockBilling(tx);
      const dropped = await tx
        .deleteFrom('doctorReports')
        .where('status', '=', 'draft')
        .returning('id')
        .execute();
      return { count: dropped.length };
    },
    audit: (_, { count }) => ({ summary: `Dropped ${countOf(count, 'unpaid report')}` }),
  }),

  handleCommand(gatherReports, {
    access: holding('Billing'),
    async run({ tx }) {
      await lockBilling(tx);
      return { count: await gather(tx) };
    },
    audit: (_, { count }) => ({ summary: `Gathered the fees of ${countOf(count, 'doctor')}` }),
  }),

  handleQuery(previewPayout, {
    access: holding('Billing'),
    run: ({ db, services, now }) => previewPayouts(db, services.secrets, now),
  }),

  handleCommand(startPayout, {
    access: holding('Billing'),
    async run(work) {
      await lockBilling(work.tx);
      return makePayout(work, work.input);
    },
    audit: (_, { id, number, total }) => ({
      summary: `Made payout ${number} of ${formatMoney(total)}`,
      recordId: id,
    }),
  }),

  handleDownload(payoutFile, {
    access: holding('Billing'),
    async run({ db, input, services }) {
      const stored = await db.selectFrom('payouts').selectAll().where('id', '=', input.id).executeTakeFirst();
      const { number, fileName: name, encryptedFile } = found(stored, 'payout');
      if (encryptedFile === '')
        throw conflict('settled', `The file of ${number} is no longer kept, so that nobody is paid twice.`);
      return { number, name, bytes: Buffer.from(services.secrets.decrypt(encryptedFile)) };
    },
    audit: ({ input }, { number }) => ({
      summary: `Saved the bank file of payout ${number}`,
      recordId: input.id,
    }),
  }),

  handleCommand(confirmPaid, {
    access: holding('Billing'),
    async run(work) {
      await lockBilling(work.tx);
      const reports = await markPaid(work, work.input.reportIds);
      return { reports, count: reports.length, total: sum(reports.map(({ total }) => total)) };
    },
    audit: (_, { reports }) => aboutEach('Recorded as paid', reports),
  }),

  handleCommand(takeBackReports, {
    access: holding('Billing'),
    async run({ tx, input }) {
      await lockBilling(tx);
      const reports = await takeBack(tx, input.reportIds);
      return { reports, count: reports.length };
    },
    audit: (_, { reports }) => aboutEach('Recorded as not paid by the bank', reports),
  }),
];
