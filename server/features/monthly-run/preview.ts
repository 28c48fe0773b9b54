import type { MonthlyRun } from '#shared/monthly-run/contract.ts';
import { sum } from '#shared/values/decimal.ts';
import type { Db } from '../../db/database.ts';
import { readPreferences } from '../settings/settings.ts';
import { hasEnded, readDrafts } from './bills.ts';
import { planCollection, sizeOf } from './collecting.ts';

export async function previewMonth(db: Db, month: string, now: string): Promise<MonthlyRun> {
  const { isMonthlyBillingOn: isOn } = await readPreferences(db);
  const zones = await db.selectFrom('clinics').select('timeZone').distinct().execute();
  const drafts = await readDrafts(db, month, now);
  const ready = drafts.filter(({ total }) => total > 0);
  const issued = await db
    .selectFrom('bills')
    .innerJoin('invoices', 'invoices.id', 'bills.invoiceId')
    .innerJoin('receivables', 'receivables.id', 'bills.invoiceId')
    .select(['invoices.id', 'invoices.total', 'receivables.credited', 'receivables.owed'])
    .where((row) => row.and({ 'bills.month': month, 'bills.status': 'issued' }))
    .execute();
  const unbanked = await db
    .selectFrom('charges')
    .innerJoin('bills', 'bills.id', 'charges.billId')
    .select(['charges.doctorId as id', 'charges.doctorName as name'])
    .distinct()
    .where((row) => row.and({ 'bills.month': month, 'charges.isWaived': false }))
    .where('bills.status', '!=', 'void')
    .where('charges.doctorId', 'is not', null)
    .where('charges.doctorId', 'not in', db.selectFrom('payees').select('userId'))
    .orderBy('charges.doctorName')
    .$narrowType<{ id: string }>()
    .execute();
  const collection = await planCollection(db, month, now);
  const nowPriced = Map.groupBy(collection.priced, ({ billId }) => billId);

  return {
    isOn,
    isOver: zones.every(({ timeZone }) => hasEnded(month, timeZone, now)),
    uncollected: isOn ? sizeOf(collection) : 0,
    draftCount: drafts.length,
    ready: { count: ready.length, total: sum(ready.map(({ total }) => total)) },
    issued: {
      count: issued.length,
      invoiceIds: issued.map(({ id }) => id),
      total: sum(issued.map(({ total, credited }) => total - credited)),
      owed: sum(issued.map(({ owed }) => Math.max(0, owed))),
    },
    missingRates: drafts
      .map(({ id, clinicId, clinicName, heldCount }) => ({
        id: clinicId,
        name: clinicName,
        count: heldCount - (nowPriced.get(id)?.length ?? 0),
      }))
      .filter(({ count }) => count > 0),
    missingAccounts: [...new Map(unbanked.map((doctor) => [doctor.id, doctor])).values()],
  };
}
