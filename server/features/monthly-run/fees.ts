/** Finds the fees that the records give rise to, at today's prices. */
import type { Selectable } from 'kysely';
import { ACCOUNT_HOLDING_ROLES, OWNING_ROLES } from '#shared/access/role-groups.ts';
import { addDays, dateIn, type DateRange, instantsOf } from '#shared/values/dates.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import type { RateOf } from '../doctor-rates/rates.ts';

export type Fee = Tables['fees'];

type Place = Selectable<Tables['clinics']>;

/** Wide enough for the month in every time zone. */
function instantsAround({ from, to }: DateRange): { start: string; end: string } {
  return instantsOf({ from: addDays(from, -1), to: addDays(to, 1) }, 'UTC');
}

/** Who holds each clinic's account, as "clinic:user". */
async function readAccountHolders(db: Db): Promise<Set<string>> {
  const posts = db.selectFrom('memberships').where('memberships.role', 'in', ACCOUNT_HOLDING_ROLES);
  const owned = posts
    .innerJoin('clinics', 'clinics.organizationId', 'memberships.organizationId')
    .select(['clinics.id as clinicId', 'memberships.userId'])
    .where('memberships.role', 'in', OWNING_ROLES);
  const held = posts
    .innerJoin('membershipClinics', 'membershipClinics.membershipId', 'memberships.id')
    .select(['membershipClinics.clinicId', 'memberships.userId']);
  const holders = [...(await owned.execute()), ...(await held.execute())];
  return new Set(holders.map(({ clinicId, userId }) => `${clinicId}:${userId}`));
}

/**
 * One fee a consultation: at the rate that its treatment recorded or, if it has none, today's.
 * It is free when signed by the clinic's account holder, who would only be paying themselves.
 */
async function scriptFees(
  db: Db,
  clinics: Map<string, Place>,
  days: DateRange,
  rateOf: RateOf,
): Promise<Fee[]> {
  const { start, end } = instantsAround(days);
  const scripts = await db
    .selectFrom('scripts')
    .innerJoin('clinics', 'clinics.id', 'scripts.clinicId')
    .leftJoin('doctorFees', 'doctorFees.scriptId', 'scripts.id')
    .select(['scripts.id', 'scripts.clinicId', 'scripts.number', 'scripts.signedAt', 'doctorFees.amount'])
    .select(['scripts.prescriberId as doctorId', 'scripts.prescriberName as doctorName'])
    .whereRef('scripts.id', '=', 'scripts.originalId')
    .where('scripts.prescriberId', 'is not', null)
    .where('scripts.signedAt', '>=', start)
    .where('scripts.signedAt', '<', end)
    .orderBy('scripts.number')
    .execute();
  const holders = await readAccountHolders(db);
  return scripts.flatMap(({ id, number, signedAt, amount, ...script }): Fee[] => {
    const clinic = clinics.get(script.clinicId);
    if (!clinic || !signedAt) return [];
    return [
      {
        ...script,
        kind: 'script',
        source: `script:${id}`,
        description: `Script ${number}`,
        amount: holders.has(`${clinic.id}:${script.doctorId}`) ? 0 : (amount ?? rateOf(clinic).amount),
        earnedOn: dateIn(signedAt, clinic.timeZone),
      },
    ];
  });
}

const NO_DOCTOR = { doctorId: null, doctorName: '' };

async function dispenseFees(db: Db, clinics: Map<string, Place>, days: DateRange): Promise<Fee[]> {
  const { start, end } = instantsAround(days);
  const requests = await db
    .selectFrom('dispenseRequests')
    .select(['id', 'clinicId', 'number', 'fee', 'dispensedAt'])
    .where('dispensedAt', '>=', start)
    .where('dispensedAt', '<', end)
    .orderBy('number')
    .execute();
  return requests.flatMap(({ id, clinicId, number, fee, dispensedAt }): Fee[] => {
    const clinic = clinics.get(clinicId);
    if (!clinic || !dispensedAt) return [];
    const earnedOn = dateIn(dispensedAt, clinic.timeZone);
    const description = `Dispensing ${number}`;
    return [
      {
        ...NO_DOCTOR,
        clinicId,
        kind: 'dispense',
        source: `dispense:${id}`,
        description,
        amount: fee,
        earnedOn,
      },
    ];
  });
}

/** The whole fee, for any month in which the clinic was open and at its level. */
async function levelFees(db: Db, clinics: Map<string, Place>, days: DateRange, now: string): Promise<Fee[]> {
  const levels = await db.selectFrom('accountLevels').select(['id', 'name', 'monthlyFee']).execute();
  return [...clinics.values()].flatMap((clinic): Fee[] => {
    const level = levels.find(({ id }) => id === clinic.accountLevelId);
    const dayOf = (instant: string): string => dateIn(instant, clinic.timeZone);
    const [since, until] = [dayOf(clinic.levelSince ?? clinic.createdAt), dayOf(clinic.closedAt ?? now)];
    if (!level || since > days.to || until < days.from) return [];
    return [
      {
        ...NO_DOCTOR,
        clinicId: clinic.id,
        kind: 'level',
        source: `level:${clinic.id}:${days.from}`,
        description: `${level.name} account level`,
        amount: level.monthlyFee,
        earnedOn: days.from,
      },
    ];
  });
}

export async function findFees(
  db: Db,
  clinics: Map<string, Place>,
  days: DateRange,
  rateOf: RateOf,
  now: string,
): Promise<Fee[]> {
  const fees = [
    ...(await levelFees(db, clinics, days, now)),
    ...(await scriptFees(db, clinics, days, rateOf)),
    ...(await dispenseFees(db, clinics, days)),
  ];
  return fees.filter(({ earnedOn }) => earnedOn >= days.from && earnedOn <= days.to);
}
