/** A report goes into one bank file, and is then either paid or taken back. The caller holds the billing lock. */
import type { PayoutPreview } from '#shared/payouts/contract.ts';
import { REPORT_STATES, type ReportStatus } from '#shared/payouts/states.ts';
import { formatDate, nameOfMonth } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney, plainMoney } from '#shared/values/money.ts';
import type { RootChange, RootWork, Services, Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { type Db, newId } from '../../db/database.ts';
import { among, idsOf } from '../../db/lists.ts';
import { renderCells } from '../../documents/csv.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import type { Secrets } from '../../services/secrets.ts';
import { openAccount } from '../banking/accounts.ts';
import { todayOf } from '../clinics/clinics.ts';
import { readInstallation } from '../installation/installation.ts';
import { sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { journal } from '../transactions/journal.ts';
import { MOST_ABA_CENTS, type Transfer, writeAba } from './aba.ts';
import { gather } from './earnings.ts';
import { payerSetting } from './payer.ts';
import { describeReports, readReports, selectReports, type WholeReport } from './reports.ts';
import { draftStatement } from './statements.ts';

type Paying = Work & RootWork & { services: Services };

const NO_PAYER = 'Enter the account that pays doctors, in the billing settings.';

export async function previewPayouts(db: Db, secrets: Secrets, now: string): Promise<PayoutPreview> {
  const unpaid = selectReports(db)
    .where('doctorReports.status', '!=', 'paid')
    .orderBy('users.searchText')
    .orderBy('doctorReports.id');
  const reports = await describeReports(db, await unpaid.execute());
  const payouts = await db
    .selectFrom('payouts')
    .selectAll()
    .where(
      among(
        'id',
        reports.flatMap(({ payoutId }) => payoutId ?? []),
      ),
    )
    .orderBy('number')
    .execute();
  const needsPayer = (await readInstallation(db)).region === 'AU';
  return {
    today: await todayOf(db, now),
    payerProblem: needsPayer && !(await payerSetting.find(db, secrets)) ? NO_PAYER : '',
    unreported: (await db.selectFrom('earnings').select('id').where('reportId', 'is', null).execute()).length,
    drafts: reports.filter(({ status }) => status === 'draft'),
    withBank: payouts.map((payout) => ({
      ...payout,
      hasFile: payout.encryptedFile !== '',
      reports: reports.filter(({ payoutId }) => payoutId === payout.id),
    })),
  };
}

async function readAllIn(tx: Db, ids: string[], wanted: ReportStatus): Promise<WholeReport[]> {
  const reports = await readReports(tx, ids);
  const other = reports.find(({ status }) => status !== wanted);
  if (!other) return reports;
  const state = REPORT_STATES[other.status].label.toLowerCase();
  throw conflict('wrong_state', `The report of ${other.doctorName} is ${state}, so nothing was changed.`);
}

async function writeFile(
  { tx, services }: Paying,
  transfers: Transfer[],
  payout: { number: string; payOn: string },
): Promise<{ fileName: string; text: string }> {
  const name = `Payout ${payout.number} ${payout.payOn}`;
  if ((await readInstallation(tx)).region === 'US') {
    const rows = transfers.map(({ account, amount, reference }) => [
      account.accountName,
      account.bankCode,
      account.accountNumber,
      plainMoney(amount),
      reference,
      payout.payOn,
    ]);
    const headings = ['Account name', 'Routing number', 'Account number', 'Amount', 'Reference', 'Date'];
    return { fileName: `${name}.csv`, text: Buffer.from(renderCells([headings, ...rows])).toString() };
  }
  const payer = await payerSetting.find(tx, services.secrets);
  if (!payer) throw conflict('no_payer', NO_PAYER);
  return { fileName: `${name}.aba`, text: writeAba(payer, transfers, payout) };
}

export async function makePayout(
  work: Paying,
  { reportIds, payOn, expectedTotal }: { reportIds: string[]; payOn: string; expectedTotal: number },
): Promise<{ id: string; number: string; total: number }> {
  const { tx, actor, now, services } = work;
  if (payOn < (await todayOf(tx, now))) throw invalid({ payOn: 'Enter today or a later day.' });
  const reports = await readAllIn(tx, reportIds, 'draft');
  const held = reports.find(({ problem }) => problem !== '');
  if (held) throw conflict('held', `${held.doctorName} cannot be paid. ${held.problem}.`);
  const total = sum(reports.map((report) => report.total));
  if (total !== expectedTotal)
    throw conflict(
      'total_changed',
      `The total is now ${formatMoney(total)}, not ${formatMoney(expectedTotal)}. No file was made. Check it and confirm again.`,
    );
  if (total > MOST_ABA_CENTS)
    throw conflict('too_large', 'This is more than one file can pay. Choose fewer doctors.');

  const payout = { id: newId(), number: await takeNumber(tx, 'payout'), payOn, total };
  const numbered = [];
  for (const report of reports) numbered.push({ ...report, number: await takeNumber(tx, 'statement') });
  const transfers = numbered.map(({ payee, total: amount, number: reference }) => ({
    account: openAccount(services.secrets, found(payee, 'bank account')),
    amount,
    reference,
  }));
  const { fileName, text } = await writeFile(work, transfers, payout);
  await tx
    .insertInto('payouts')
    .values({
      ...payout,
      fileName,
      encryptedFile: services.secrets.encrypt(text),
      byName: actor.name,
      createdAt: now,
    })
    .execute();
  for (const { id, number, tax } of numbered) {
    const snapshot = JSON.stringify({ ...(await draftStatement(tx, id)), number, payOn });
    await tx
      .updateTable('doctorReports')
      .set({ status: 'processing', payoutId: payout.id, number, tax, snapshot })
      .where('id', '=', id)
      .execute();
  }
  return payout;
}

/** Uploading a file again, after any of it is settled, would pay someone twice. */
async function claimWithBank(tx: Db, ids: string[]): Promise<(WholeReport & { payOn: string })[]> {
  const reports = await readAllIn(tx, ids, 'processing');
  const payouts = await tx
    .updateTable('payouts')
    .set({ encryptedFile: '' })
    .where(among('id', [...new Set(reports.flatMap(({ payoutId }) => payoutId ?? []))]))
    .returning(['id', 'payOn'])
    .execute();
  return reports.map((report) => ({
    ...report,
    payOn: found(
      payouts.find(({ id }) => id === report.payoutId),
      'payout',
    ).payOn,
  }));
}

export async function mailReport(change: RootChange, report: WholeReport): Promise<void> {
  const { id, email, firstName, month, total, paidOn, problem } = report;
  const waiting = problem ? `It cannot be paid yet: ${problem.toLowerCase()}.` : 'It has not been paid yet.';
  const standing = paidOn ? `It was paid on ${formatDate(paidOn)}.` : waiting;
  const values = { firstName, month: nameOfMonth(month), total: formatMoney(total), standing };
  await sendMail(change, email, 'doctorReport', values, { reportId: id });
  await change.root.updateTable('doctorReports').set({ sentAt: change.now }).where('id', '=', id).execute();
}

export async function markPaid(work: Work & RootWork, ids: string[]): Promise<WholeReport[]> {
  const { tx, actor, now } = work;
  const reports = await claimWithBank(tx, ids);
  const today = await todayOf(tx, now);
  for (const report of reports) {
    const { id, doctorId, number, total, payOn: paidOn } = report;
    if (paidOn > today)
      throw conflict('too_early', `The bank does not pay this until ${formatDate(paidOn)}.`);
    const month = nameOfMonth(report.month);
    await tx.updateTable('doctorReports').set({ status: 'paid', paidOn }).where('id', '=', id).execute();
    await journal(work, {
      kind: 'payout',
      recordId: id,
      number: number ?? '',
      party: report.doctorName,
      detail: `Fees to the end of ${month}`,
      amount: total,
      datedOn: paidOn,
      byName: actor.name,
    });
    await mailReport(work, { ...report, paidOn });
    const posts = await tx
      .selectFrom('memberships')
      .select('id')
      .where((row) => row.and({ userId: doctorId, role: 'doctor' }))
      .execute();
    const recipients = posts.map((post) => ({ userId: doctorId, workspaceId: post.id }));
    await notify(work, recipients, 'doctorPaid', { month, total: formatMoney(total) }, `fees/${id}`);
  }
  return reports;
}

export async function takeBack(tx: Db, ids: string[]): Promise<WholeReport[]> {
  const reports = await claimWithBank(tx, ids);
  await tx
    .deleteFrom('doctorReports')
    .where(among('id', idsOf(reports)))
    .execute();
  await gather(tx);
  return reports;
}
