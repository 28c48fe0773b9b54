/** Where clinics stand. A check that has not begun has no row, so it is worked out from the calendar. */
import type { Selectable } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import type { Standing } from '#shared/compliance/contract.ts';
import { dueDateOf, isOwed, periodHolding, periodOpenOn, type Schedule } from '#shared/compliance/periods.ts';
import { CHECK_STATES, CheckStatus, REVIEWER_ACTIONS } from '#shared/compliance/states.ts';
import { addDays, dateIn, type DateRange } from '#shared/values/dates.ts';
import type { Db } from '../../db/database.ts';
import { among, idsOf, requireAll } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found } from '../../refusal.ts';
import { readRules } from './settings.ts';

export type CheckRow = Selectable<Tables['checks']>;

type MissedRow = Tables['missedChecks'];

export interface ScheduledClinic extends Schedule {
  id: string;
  name: string;
  organizationId: string;
  organizationName: string;
  timeZone: string;
  /** The last day for which it can owe a check: today, or the day on which it closed. */
  today: string;
  isClosed: boolean;
}

export interface Viewer {
  now: string;
  permissions: readonly Permission[];
}

export const periodOf = ({ startsOn, endsOn }: Pick<CheckRow, 'startsOn' | 'endsOn'>): DateRange => ({
  from: startsOn,
  to: endsOn,
});

/** Every open clinic within reach, or one clinic whether or not it is open. */
export async function readScheduled(
  db: Db,
  now: string,
  { clinicId, orgId }: { clinicId?: string; orgId?: string } = {},
): Promise<ScheduledClinic[]> {
  const { frequency, frequencyChangedAt, dueAfterDays } = await readRules(db);
  let clinics = db
    .selectFrom('clinics')
    .innerJoin('organizations', 'organizations.id', 'clinics.organizationId')
    .leftJoin('clinicFrequencies as own', 'own.clinicId', 'clinics.id')
    .selectAll('clinics')
    .select(['organizations.name as organizationName', 'own.frequency', 'own.since'])
    .orderBy('clinics.searchText')
    .orderBy('clinics.id');
  clinics = clinicId
    ? clinics.where('clinics.id', '=', clinicId)
    : clinics.where('clinics.closedAt', 'is', null);
  if (orgId) {
    await requireAll(db, 'organizations', [{ id: orgId }]);
    clinics = clinics.where((row) => row('clinics.organizationId', '=', orgId).or('franchiseId', '=', orgId));
  }
  return (await clinics.execute()).map((clinic) => {
    const { createdAt, closedAt, timeZone } = clinic;
    const start = frequencyChangedAt && frequencyChangedAt > createdAt ? frequencyChangedAt : createdAt;
    return {
      ...clinic,
      frequency: clinic.frequency ?? frequency,
      since: clinic.since ?? dateIn(start, timeZone),
      dueAfterDays,
      today: dateIn(closedAt ?? now, timeZone),
      isClosed: closedAt !== null,
    };
  });
}

export async function readOneScheduled(db: Db, now: string, clinicId: string): Promise<ScheduledClinic> {
  return found((await readScheduled(db, now, { clinicId }))[0], 'clinic');
}

export function describeStanding(
  clinic: ScheduledClinic,
  subject: CheckRow | MissedRow | DateRange,
  permissions: Viewer['permissions'],
): Standing {
  const check = 'status' in subject ? subject : undefined;
  const period = 'endsOn' in subject ? periodOf(subject) : subject;
  const owedOn = isOwed(period, clinic) && period.to < clinic.today ? dueDateOf(period, clinic) : null;
  const dueOn = 'endsOn' in subject ? subject.dueOn : owedOn;
  const status: CheckStatus = check?.status ?? (dueOn ? 'notStarted' : 'notDue');
  const { actions, isWithClinic = false } = CHECK_STATES[status];
  // Today's photos cannot show a month that has long gone, so only the open period can be started.
  const canAct = !clinic.isClosed && (check || period.to === periodOpenOn(clinic.today, clinic.frequency).to);
  return {
    id: `${clinic.id} ${period.to}`,
    complianceId: check?.id ?? null,
    clinicId: clinic.id,
    clinicName: clinic.name,
    organizationId: clinic.organizationId,
    organizationName: clinic.organizationName,
    timeZone: clinic.timeZone,
    frequency: clinic.frequency,
    period,
    dueOn,
    status,
    isOverdue: isWithClinic && dueOn !== null && dueOn < clinic.today,
    bookedAt: check?.bookedAt ?? null,
    submittedAt: check?.submittedAt ?? null,
    actions: actions.filter(
      (action) => canAct && (!REVIEWER_ACTIONS.includes(action) || permissions.includes('Compliance')),
    ),
  };
}

/** By clinic and last day. With no `ends`, every period's. */
async function readRecorded(
  db: Db,
  clinics: ScheduledClinic[],
  ends?: string[],
): Promise<Map<string, CheckRow | MissedRow>> {
  const rows: (CheckRow | MissedRow)[] = [];
  for (const table of ['missedChecks', 'checks'] as const) {
    const recorded = db
      .selectFrom(table)
      .selectAll()
      .where(among('clinicId', idsOf(clinics)));
    rows.push(...(await (ends ? recorded.where(among('endsOn', ends)) : recorded).execute()));
  }
  return new Map(rows.map((row) => [`${row.clinicId} ${row.endsOn}`, row]));
}

/** Each clinic's standing for a month, YYYY-MM. A quarterly clinic's is for the last quarter to have ended by then. */
export async function readStandings(
  db: Db,
  clinics: ScheduledClinic[],
  month: string | undefined,
  permissions: Viewer['permissions'],
): Promise<Standing[]> {
  const wanted = clinics.map((clinic) => {
    const { to: monthEnd } = month
      ? periodHolding(`${month}-01`, 'monthly')
      : periodOpenOn(clinic.today, 'monthly');
    return { clinic, monthEnd, period: periodOpenOn(addDays(monthEnd, 1), clinic.frequency) };
  });
  const ends = new Set(wanted.flatMap(({ monthEnd, period }) => [monthEnd, period.to]));
  const checks = await readRecorded(db, clinics, [...ends]);

  // A check that was begun under another frequency still answers for its own month.
  return wanted.map(({ clinic, monthEnd, period }) =>
    describeStanding(
      clinic,
      checks.get(`${clinic.id} ${monthEnd}`) ?? checks.get(`${clinic.id} ${period.to}`) ?? period,
      permissions,
    ),
  );
}

/** Every check that a clinic has begun or has owed, the latest first. */
export async function readHistory(
  db: Db,
  clinic: ScheduledClinic,
  permissions: Viewer['permissions'],
): Promise<Standing[]> {
  const checks = [...(await readRecorded(db, [clinic])).values()];
  const missed: DateRange[] = [];
  let period = periodOpenOn(clinic.today, clinic.frequency);
  while (isOwed(period, clinic)) {
    const { to } = period;
    if (!checks.some(({ endsOn }) => endsOn === to)) missed.push(period);
    period = periodOpenOn(period.from, clinic.frequency);
  }
  return [...checks, ...missed]
    .map((subject) => describeStanding(clinic, subject, permissions))
    .toSorted((one, other) => other.period.to.localeCompare(one.period.to));
}

/** What clinics have yet to do: the open period, and any earlier check that is unfinished or was sent back. */
export async function readOwed(
  db: Db,
  clinics: ScheduledClinic[],
): Promise<(Standing & { dueOn: string })[]> {
  const unfinished = await db
    .selectFrom('checks')
    .selectAll()
    .where(
      'status',
      'in',
      CheckStatus.options.filter((status) => CHECK_STATES[status].isWithClinic),
    )
    .orderBy('endsOn')
    .execute();
  const byClinic = Map.groupBy(unfinished, ({ clinicId }) => clinicId);
  const begun = clinics.flatMap((clinic) =>
    (byClinic.get(clinic.id) ?? []).map((check) => describeStanding(clinic, check, [])),
  );
  const notBegun = (await readStandings(db, clinics, undefined, [])).filter(
    ({ status }) => status === 'notStarted',
  );
  return [...begun, ...notBegun].flatMap(({ dueOn, ...standing }) => (dueOn ? { ...standing, dueOn } : []));
}

/** For just before a change of frequency, which starts the calendar again. */
export async function recordMissed(tx: Db, clinics: ScheduledClinic[]): Promise<void> {
  for (const clinic of clinics) {
    for (const { status, isOverdue, period, dueOn } of await readHistory(tx, clinic, [])) {
      if (status !== 'notStarted' || !isOverdue || !dueOn) continue;
      await tx
        .insertInto('missedChecks')
        .values({ clinicId: clinic.id, startsOn: period.from, endsOn: period.to, dueOn })
        .onConflict((clash) => clash.doNothing())
        .execute();
    }
  }
}
