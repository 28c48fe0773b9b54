/** What one post lets its holder see and do. Each function takes a connection that is not confined. */
import type { Permission } from '#shared/access/permissions.ts';
import { permissionsOf, type Role, ROLES } from '#shared/access/roles.ts';
import type { Db } from '../../db/database.ts';
import { hasRows, idsOf, inBatches } from '../../db/lists.ts';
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

/** Each post's own grants together with its custom role's. */
async function grantsOfEach(root: Db, membershipIds: string[]): Promise<Map<string, Permission[]>> {
  const byPost = new Map(membershipIds.map((id): [string, Permission[]] => [id, []]));
  for (const ids of inBatches(membershipIds)) {
    const grants = await root
      .selectFrom('membershipPermissions')
      .select(['membershipId', 'permission'])
      .where('membershipId', 'in', ids)
      .union(
        root
          .selectFrom('customRolePermissions as granted')
          .innerJoin('memberships', 'memberships.customRoleId', 'granted.customRoleId')
          .select(['memberships.id as membershipId', 'granted.permission'])
          .where('memberships.id', 'in', ids),
      )
      .execute();
    for (const { membershipId, permission } of grants) byPost.get(membershipId)?.push(permission);
  }
  return byPost;
}

export async function grantsOf(root: Db, membershipId: string): Promise<Permission[]> {
  return (await grantsOfEach(root, [membershipId])).get(membershipId) ?? [];
}

type Post = Omit<Membership, 'organizationId'>;

/** By the id of each post. */
export async function permissionsOfEach(root: Db, posts: Post[]): Promise<Map<string, Permission[]>> {
  const grants = await grantsOfEach(root, idsOf(posts.filter(({ role }) => ROLES[role].grantable)));
  const held = new Map<string, Permission[]>();
  for (const { id, userId, role } of posts) {
    const isMarked =
      ROLES[role].needsMedicalMark &&
      (await hasRows(
        root.selectFrom('users').where((user) => user.and({ id: userId, isMedicalPerson: true })),
      ));
    held.set(id, permissionsOf(role, grants.get(id) ?? [], isMarked));
  }
  return held;
}

export async function permissionsOfPost(root: Db, post: Post): Promise<Permission[]> {
  return (await permissionsOfEach(root, [post])).get(post.id) ?? [];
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
