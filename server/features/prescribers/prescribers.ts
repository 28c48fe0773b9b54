import { PRESCRIBING_ROLES } from '#shared/access/role-groups.ts';
import type { ResultOf } from '#shared/api/call.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { registrationNumberProblem } from '#shared/credentials/rules.ts';
import type { CustomPrescriber, listPrescribers, PrescriberDetails } from '#shared/prescribers/contract.ts';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';

const RECENT_ENTRIES = 200;

export async function readPrescribers(
  db: Db,
  clinicId: string,
): Promise<Omit<ResultOf<typeof listPrescribers>, 'elsewhere'>> {
  const recent = await db
    .selectFrom('drugEntries')
    .select('prescriberName')
    .where('clinicId', '=', clinicId)
    .orderBy('sequence', 'desc')
    .limit(RECENT_ENTRIES)
    .execute();
  const placed = await db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['users.firstName', 'users.lastName'])
    .where('membershipClinics.clinicId', '=', clinicId)
    .where('memberships.role', 'in', PRESCRIBING_ROLES)
    .orderBy('users.searchText')
    .execute();
  const custom = await db
    .selectFrom('prescribers')
    .selectAll()
    .where('clinicId', '=', clinicId)
    .where('archivedAt', 'is', null)
    .orderBy('searchText')
    .execute();

  const doctors = [...new Set(placed.map(fullName))];
  const names = [
    ...recent.map((entry) => entry.prescriberName),
    ...doctors,
    ...custom.map(({ name }) => name),
  ];
  return { names: [...new Set(names.filter(Boolean))], doctors, custom };
}

/** So that a second clinic need not type them again. Copies that agree in every detail are listed once. */
export async function readPrescribersElsewhere(
  db: Db,
  { id, organizationId }: Clinic,
): Promise<PrescriberDetails[]> {
  const rows = await db
    .selectFrom('prescribers')
    .innerJoin('clinics', 'clinics.id', 'prescribers.clinicId')
    .selectAll('prescribers')
    .where('clinics.organizationId', '=', organizationId)
    .where('prescribers.archivedAt', 'is', null)
    .orderBy('prescribers.searchText')
    .orderBy('prescribers.id')
    .execute();
  const ownNames = new Set(
    rows.filter(({ clinicId }) => clinicId === id).map(({ searchText }) => searchText),
  );
  const versions = rows
    .filter(({ searchText }) => !ownNames.has(searchText))
    .map(
      (row) =>
        [JSON.stringify([row.searchText, row.registrationNumber, row.address, row.phone]), row] as const,
    );
  return [...new Map(versions).values()];
}

export async function readCustomPrescriber(db: Db, id: string): Promise<CustomPrescriber> {
  const live = db.selectFrom('prescribers').selectAll().where('archivedAt', 'is', null);
  return found(await live.where('id', '=', id).executeTakeFirst(), 'prescriber');
}

/** An entry has only the name, so two prescribers of a clinic cannot share one. */
export async function prescriberColumns(
  tx: Db,
  { id, clinicId }: { id: string; clinicId: string },
  { name, registrationNumber, address, phone }: PrescriberDetails,
): Promise<PrescriberDetails & { searchText: string }> {
  const problem =
    registrationNumber && registrationNumberProblem((await readInstallation(tx)).region, registrationNumber);
  if (problem) throw invalid({ registrationNumber: problem });
  const searchText = searchTextOf(name);
  const namesake = await tx
    .selectFrom('prescribers')
    .select('id')
    .where((row) => row.and({ clinicId, searchText }))
    .where('archivedAt', 'is', null)
    .executeTakeFirst();
  if (namesake && namesake.id !== id)
    throw conflict('duplicate', `${name} is already a prescriber here.`, 'name');
  return { name, registrationNumber: compactIdentifier(registrationNumber), address, phone, searchText };
}
