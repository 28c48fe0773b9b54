/** What an inspection pack says of a clinic, besides its register. */
import { PRACTITIONER_ROLES } from '#shared/access/role-groups.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { Check } from '#shared/compliance/contract.ts';
import { periodKey } from '#shared/compliance/periods.ts';
import { CREDENTIAL_LABELS, CREDENTIAL_STATE_LABELS, stateOn } from '#shared/credentials/rules.ts';
import type { Stocktake } from '#shared/stocktakes/contract.ts';
import { dateIn, type DateRange, instantsOf } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { among } from '../../db/lists.ts';
import { describePeriod } from '../compliance/describing.ts';
import { readHistory, readOneScheduled } from '../compliance/standings.ts';
import { describeStocktake } from '../stocktakes/stocktakes.ts';

export interface CredentialLine {
  person: string;
  role: string;
  credential: string;
  number: string;
  expiresOn: string | null;
  state: string;
  documentId: string | null;
}

const NO_CREDENTIAL = { credential: '', number: '', expiresOn: null, documentId: null };

/** Every check whose period overlaps the range, the earliest first. */
export async function readChecks(services: Services, clinicId: string, range: DateRange): Promise<Check[]> {
  const db = services.database.read;
  const now = services.clock();
  const checks: Check[] = [];
  for (const { period } of await readHistory(db, await readOneScheduled(db, now, clinicId), [])) {
    if (period.from > range.to || period.to < range.from) continue;
    checks.unshift(
      await describePeriod(db, { services, now, actor: { permissions: [] } }, clinicId, periodKey(period)),
    );
  }
  return checks;
}

/** Those done within the range, and those of its checks, which are done after their period. */
export async function readStocktakes(
  db: Db,
  clinic: Clinic,
  range: DateRange,
  checks: Check[],
): Promise<Stocktake[]> {
  const { start, end } = instantsOf(range, clinic.timeZone);
  const checkIds = checks.flatMap(({ complianceId }) => complianceId ?? []);
  const rows = await db
    .selectFrom('stocktakes')
    .selectAll()
    .where('clinicId', '=', clinic.id)
    .where('finalisedAt', 'is not', null)
    .where((row) =>
      row.or([row('finalisedAt', '>=', start).and('finalisedAt', '<', end), among('checkId', checkIds)]),
    )
    .orderBy('finalisedAt')
    .orderBy('id')
    .execute();
  const stocktakes: Stocktake[] = [];
  for (const row of rows) stocktakes.push(await describeStocktake(db, row));
  return stocktakes;
}

async function readPractitioners(
  db: Db,
  clinic: Clinic,
  today: string,
): Promise<(CredentialLine & { id: string })[]> {
  const rows = await db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .leftJoin('credentials', 'credentials.userId', 'users.id')
    .select([
      'users.id',
      'firstName',
      'lastName',
      'role',
      'kind',
      'name',
      'number',
      'expiresOn',
      'documentId',
    ])
    .where('clinicId', '=', clinic.id)
    .where('role', 'in', PRACTITIONER_ROLES)
    .orderBy('users.searchText')
    .orderBy('memberships.id')
    .orderBy('credentials.id')
    .execute();
  return rows.flatMap(({ id, kind, name, number, expiresOn, documentId, ...post }, index) => {
    const who = { id, person: fullName(post), role: ROLES[post.role].label };
    const isFirstOfPerson = rows[index - 1]?.id !== id;
    const isUnregistered =
      isFirstOfPerson && !rows.some((row) => row.id === id && row.kind === 'registration');
    const held = kind && {
      ...who,
      credential: `${CREDENTIAL_LABELS[kind]}: ${name}`,
      number: number ?? '',
      expiresOn,
      state: CREDENTIAL_STATE_LABELS[stateOn(today, expiresOn)],
      documentId,
    };
    return [
      ...(isUnregistered ? [{ ...who, ...NO_CREDENTIAL, state: CREDENTIAL_STATE_LABELS.missing }] : []),
      ...(held ? [held] : []),
    ];
  });
}

/** As they stand today. Someone who gave doses in the range and has left is named, but their papers are no longer the clinic's. */
export async function readCredentials(
  db: Db,
  clinic: Clinic,
  range: DateRange,
  now: string,
): Promise<CredentialLine[]> {
  const practitioners = await readPractitioners(db, clinic, dateIn(now, clinic.timeZone));
  const { start, end } = instantsOf(range, clinic.timeZone);
  const treaters = await db
    .selectFrom('drugEntries')
    .select(({ fn }) => ['recordedById', fn.max('recordedByName').as('name')])
    .where((row) => row.and({ clinicId: clinic.id, kind: 'administered' }))
    .where('recordedAt', '>=', start)
    .where('recordedAt', '<', end)
    .groupBy('recordedById')
    .orderBy('name')
    .execute();
  const outsiders = await db
    .selectFrom('prescribers')
    .selectAll()
    .where('clinicId', '=', clinic.id)
    .where((row) => row('archivedAt', 'is', null).or('archivedAt', '>=', start))
    .orderBy('searchText')
    .execute();
  return [
    ...practitioners,
    ...treaters
      .filter(({ recordedById }) => !practitioners.some(({ id }) => id === recordedById))
      .map(({ name }) => ({
        ...NO_CREDENTIAL,
        person: name,
        role: 'Recorded doses',
        state: 'Not a practitioner here now',
      })),
    ...outsiders.map(({ name, registrationNumber }) => ({
      ...NO_CREDENTIAL,
      person: name,
      role: 'Outside prescriber',
      number: registrationNumber,
      state: 'As typed by the clinic',
    })),
  ];
}
