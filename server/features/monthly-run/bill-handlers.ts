import { rolesWhere } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import {
  addCharge,
  getBill,
  listBillDoctors,
  listBills,
  reopenBill,
  sendBill,
  updateCharge,
  voidBill,
} from '#shared/monthly-run/contract.ts';
import { formatShortDate, nameOfMonth } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { fullName } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { monthWithin, rangeOf } from '../../db/periods.ts';
import { holding, holdingEither, holds } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';

import { todayOf } from '../clinics/clinics.ts';
import { mailAccountHolders } from '../invoices/telling.ts';
import {
  type ChargeRow,
  claimBill,
  describeBills,
  moveToDraft,
  moveVersionOn,
  readBill,
  selectBills,
  type WholeBill,
} from './bills.ts';
import { voidWhole } from './issuing.ts';
import { unsentNote } from '../mail/mail-server.ts';

const seesBills = holdingEither('Business', 'Billing');

const SORTS = { clinic: 'clinics.searchText', month: 'bills.month' } as const;

function about({ id, clinicId, month }: WholeBill, act: string): AuditNote {
  return { summary: `${act} the invoice for ${nameOfMonth(month)}`, recordId: id, clinicId };
}

async function readDoctorsAt(db: Db, clinicId: string): Promise<Named[]> {
  const doctors = await db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['users.id', 'users.firstName', 'users.lastName'])
    .distinct()
    .where('membershipClinics.clinicId', '=', clinicId)
    .where(
      'memberships.role',
      'in',
      rolesWhere(({ takesDuties }) => takesDuties),
    )
    .orderBy('users.lastName')
    .execute();
  return doctors.map((doctor) => ({ id: doctor.id, name: fullName(doctor) }));
}

function lineOf({ earnedOn, description, doctorName, amount, isWaived }: ChargeRow): string {
  const what = [formatShortDate(earnedOn), description, doctorName].filter(Boolean).join(', ');
  if (isWaived) return `${what}: waived`;
  return `${what}: ${amount === null ? 'no rate is set yet' : formatMoney(amount)}`;
}

export const billHandlers: Handler[] = [
  handleQuery(listBills, {
    access: seesBills,
    async run({ db, input, now }) {
      let bills = selectBills(db)
        .where(matches('clinics.searchText', input.search))
        .where(monthWithin('bills.month', rangeOf(input, await todayOf(db, now))));
      if (input.status) bills = bills.where('bills.status', '=', input.status);
      const page = await readPage(bills, input, [SORTS[input.sort], 'bills.id']);
      return { ...page, items: await describeBills(db, page.items, now) };
    },
  }),

  handleQuery(getBill, {
    access: seesBills,
    async run({ db, actor, input, now }) {
      const bill = await readBill(db, input.invoiceId, now);
      return holds(actor, 'Billing') ? bill : { ...bill, actions: [] };
    },
  }),

  handleQuery(listBillDoctors, {
    access: holding('Billing'),
    run: async ({ db, input, now }) => ({
      doctors: await readDoctorsAt(db, (await readBill(db, input.invoiceId, now)).clinicId),
    }),
  }),

  handleCommand(addCharge, {
    access: holding('Billing'),
    async run(work) {
      const { tx, input, now } = work;
      const { description, amount, isTaxFree, earnedOn } = input;
      const { id: billId, clinicId, month } = await claimBill(work, input, 'edit');
      if (!earnedOn.startsWith(month)) throw invalid({ earnedOn: `Enter a day in ${nameOfMonth(month)}.` });
      const doctors = await readDoctorsAt(tx, clinicId);
      const doctor =
        input.doctorId === null
          ? undefined
          : found(
              doctors.find(({ id }) => id === input.doctorId),
              'doctor',
            );
      const earner = { doctorId: doctor?.id ?? null, doctorName: doctor?.name ?? '' };
      await tx
        .insertInto('charges')
        .values({
          id: newId(),
          clinicId,
          billId,
          kind: 'other',
          description,
          amount,
          isTaxFree,
          earnedOn,
          ...earner,
        })
        .execute();
      await moveVersionOn(tx, billId);
      return readBill(tx, billId, now);
    },
    audit: ({ input }, bill) => about(bill, `Added "${input.description}", ${formatMoney(input.amount)}, to`),
  }),

  handleCommand(updateCharge, {
    access: holding('Billing'),
    async run(work) {
      const { tx, input, now } = work;
      const { id, description, amount, isTaxFree, isWaived } = input;
      const bill = await claimBill(work, input, 'edit');
      const before = found(
        bill.charges.find((charge) => charge.id === id),
        'line',
      );
      if (amount === null && before.amount !== null)
        throw invalid({ amount: 'Enter an amount, or waive the line.' });
      await tx
        .updateTable('charges')
        .set({ description, amount, isTaxFree, isWaived })
        .where('id', '=', id)
        .execute();
      await moveVersionOn(tx, bill.id);
      return {
        ...(await readBill(tx, bill.id, now)),
        change: `"${lineOf(before)}" to "${lineOf({ ...before, ...input })}"`,
      };
    },
    audit: (_, bill) => about(bill, `Changed ${bill.change} on`),
  }),

  handleCommand(sendBill, {
    access: holding('Billing'),
    async run(work) {
      const bill = await claimBill(work, work.input, 'send');
      const recipients = await mailAccountHolders(work, bill.clinicId, 'upcomingInvoice', {
        clinic: bill.clinicName,
        month: nameOfMonth(bill.month),
        lines: bill.charges.map(lineOf).join('\n'),
        total: formatMoney(bill.total),
      });
      if (recipients.length === 0)
        throw conflict('no_recipient', `${bill.clinicName} has no owner or account holder to send it to.`);
      await work.tx.updateTable('bills').set({ sentAt: work.now }).where('id', '=', bill.id).execute();
      return { bill, recipients, unsent: await unsentNote(work.root) };
    },
    audit: (_, { bill, unsent }) => about(bill, `Sent the update${unsent} of`),
  }),

  handleCommand(voidBill, {
    access: holding('Billing'),
    async run(work) {
      const { tx, input, now } = work;
      await voidWhole(work, await claimBill(work, input, 'void'), input.reason);
      return readBill(tx, input.invoiceId, now);
    },
    audit: (_, bill) => about(bill, 'Voided'),
  }),

  handleCommand(reopenBill, {
    access: holding('Billing'),
    async run(work) {
      const { tx, input, now } = work;
      const bill = await claimBill(work, input, 'reopen');
      const draftId = await moveToDraft(work, bill, bill.charges);
      if (bill.invoiceId === null) await tx.deleteFrom('bills').where('id', '=', bill.id).execute();
      return readBill(tx, draftId, now);
    },
    audit: (_, bill) => about(bill, 'Reopened'),
  }),
];
