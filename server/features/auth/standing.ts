/** What one post lets its holder see and do. Each function takes a connection that is not confined. */
import type { Permission } from '#shared/access/permissions.ts';
import { permissionsOf, type Role, ROLES } from '#shared/access/roles.ts';
import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Reach } from '../../db/tenancy.ts';
import { readPreferences } from '../settings/settings.ts';

export interface Membership {
  id: string;
  userId: string;
  role: Role;
  organizationId: string | null;
}

/** An organisation keeps the records of its closed clinics. Those who only worked there do not. */
export async function reachOf(
  root: Db,
  { id, userId, role, organizationId }: Membership,
): Promise<Reach | 'network'> {
  const { reach } = ROLES[role];
  if (reach === 'network') return reach;
  const self = { userId, membershipId: id };
  if (reach === 'none') return { ...self, organizationIds: [], clinicIds: [] };

  const assigned = root.selectFrom('membershipClinics').select('clinicId').where('membershipId', '=', id);
  const clinics = await root
    .selectFrom('clinics')
    .select('id')
    .where((clinic) =>
      reach === 'organization'
        ? clinic('organizationId', '=', organizationId).or('franchiseId', '=', organizationId)
        : clinic('id', 'in', assigned).and('closedAt', 'is', null),
    )
    .execute();
  return {
    ...self,
    organizationIds: organizationId ? [organizationId] : [],
    clinicIds: clinics.map((clinic) => clinic.id),
  };
}

/** A post's own grants together with its custom role's. */
export async function grantsOf(root: Db, membershipId: string): Promise<Permission[]> {
  const grants = await root
    .selectFrom('membershipPermissions')
    .select('permission')
    .where('membershipId', '=', membershipId)
    .union(
      root
        .selectFrom('customRolePermissions as granted')
        .innerJoin('memberships', 'memberships.customRoleId', 'granted.customRoleId')
        .select('granted.permission')
        .where('memberships.id', '=', membershipId),
    )
    .execute();
  return grants.map(({ permission }) => permission);
}

export async function permissionsOfPost(
  root: Db,
  { id, userId, role }: Omit<Membership, 'organizationId'>,
): Promise<Permission[]> {
  const { grantable, needsMedicalMark } = ROLES[role];
  const marked = root.selectFrom('users').where((user) => user.and({ id: userId, isMedicalPerson: true }));
  return permissionsOf(
    role,
    grantable ? await grantsOf(root, id) : [],
    needsMedicalMark && (await hasRows(marked)),
  );
}

export async function needsTwoStep(root: Db, { role, organizationId }: Membership): Promise<boolean> {
  if (ROLES[role].reach === 'network') return (await readPreferences(root)).adminsNeedTwoStep;
  return hasRows(
    root.selectFrom('organizations').where('id', '=', organizationId).where('requiresTwoStep', '=', true),
  );
}

export function postsOf(root: Db, userId: string): Promise<Membership[]> {
  return root.selectFrom('memberships').selectAll().where('userId', '=', userId).orderBy('id').execute();
}

export async function holdsInAnyPost(root: Db, userId: string, permission: Permission): Promise<boolean> {
  for (const post of await postsOf(root, userId))
    if ((await permissionsOfPost(root, post)).includes(permission)) return true;
  return false;
}
