import type { SelectQueryBuilder } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { Nurse } from '#shared/nurses/contract.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found, invalid, notFound } from '../../refusal.ts';
import type { Placement } from '../people/people.ts';

type NurseRow = Omit<Nurse, 'clinics' | 'permissions'> & { membershipId: string };
type PlacedNurse = Nurse & NurseRow;

export function selectNurses(db: Db): SelectQueryBuilder<Tables, 'users' | 'memberships', NurseRow> {
  return db
    .selectFrom('users')
    .innerJoin('memberships', 'memberships.userId', 'users.id')
    .select([
      'users.id',
      'users.firstName',
      'users.lastName',
      'users.email',
      'users.version',
      'memberships.id as membershipId',
    ])
    .where('memberships.role', '=', 'nurse');
}

export async function withPlacements(db: Db, nurses: NurseRow[]): Promise<PlacedNurse[]> {
  if (nurses.length === 0) return [];
  const ids = nurses.map((nurse) => nurse.membershipId);
  const clinics = await db
    .selectFrom('membershipClinics')
    .innerJoin('clinics', 'clinics.id', 'membershipClinics.clinicId')
    .select(['membershipClinics.membershipId', 'clinics.id', 'clinics.name'])
    .where('membershipClinics.membershipId', 'in', ids)
    .orderBy('clinics.searchText')
    .execute();
  const grants = await db
    .selectFrom('membershipPermissions')
    .selectAll()
    .where('membershipId', 'in', ids)
    .orderBy('permission')
    .execute();

  return nurses.map((nurse) => ({
    ...nurse,
    clinics: clinics.filter((clinic) => clinic.membershipId === nurse.membershipId),
    permissions: grants
      .filter((grant) => grant.membershipId === nurse.membershipId)
      .map((grant) => grant.permission),
  }));
}

export async function readNurse(db: Db, id: string): Promise<PlacedNurse> {
  const [nurse] = await withPlacements(db, await selectNurses(db).where('users.id', '=', id).execute());
  return found(nurse, 'nurse');
}

export async function checkedPlacement(
  db: Db,
  clinicIds: string[],
  permissions: readonly Permission[],
): Promise<Placement> {
  const ungrantable = permissions.find((permission) => !ROLES.nurse.grantable.includes(permission));
  if (ungrantable) throw invalid({ permissions: `${ungrantable} cannot be granted to a nurse.` });

  const clinics = await db
    .selectFrom('clinics')
    .select('organizationId')
    .where('id', 'in', clinicIds)
    .execute();
  const [organizationId, ...others] = new Set(clinics.map((clinic) => clinic.organizationId));
  if (organizationId === undefined || clinics.length !== new Set(clinicIds).size) throw notFound('clinic');
  if (others.length > 0) throw invalid({ clinicIds: 'Choose clinics of one organisation.' });
  return { organizationId, clinicIds, permissions };
}
