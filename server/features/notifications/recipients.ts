/** Who is told of what. Each takes a connection that is not confined. */
import type { SelectQueryBuilder } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import { ACCOUNT_HOLDING_ROLES, NETWORK_ROLES } from '#shared/access/role-groups.ts';
import { type Role, rolesWhere } from '#shared/access/roles.ts';
import type { Db } from '../../db/database.ts';
import { among, idsOf } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { permissionsOfEach } from '../auth/standing.ts';
import type { Recipient } from './notify.ts';

export interface Addressee extends Required<Recipient> {
  email: string;
}

const OWNERS = rolesWhere(({ inherent, reach }) => inherent.includes('Business') && reach === 'organization');

export function selectAddressees(root: Db): SelectQueryBuilder<Tables, 'memberships' | 'users', Addressee> {
  return root
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['memberships.userId', 'memberships.id as workspaceId', 'users.email']);
}

async function holdersAmong<Post extends Addressee & { role: Role }>(
  root: Db,
  posts: Post[],
  ...permissions: Permission[]
): Promise<Post[]> {
  const held = await permissionsOfEach(
    root,
    posts.map(({ workspaceId: id, userId, role }) => ({ id, userId, role })),
  );
  return posts.filter(({ workspaceId }) =>
    permissions.every((each) => held.get(workspaceId)?.includes(each)),
  );
}

/** The network's own people who hold these permissions. */
export async function networkHoldersOf(root: Db, ...permissions: Permission[]): Promise<Addressee[]> {
  const posts = await selectAddressees(root)
    .select('memberships.role')
    .where('memberships.role', 'in', NETWORK_ROLES)
    .execute();
  return holdersAmong(root, posts, ...permissions);
}

/** An organisation's owners, and the account holders of the given clinics in it. */
export function accountHoldersOf(
  root: Db,
  organizationId: string,
  clinicIds: string[] = [],
): Promise<Addressee[]> {
  const sites = root
    .selectFrom('membershipClinics')
    .select('membershipId')
    .where('clinicId', 'in', clinicIds);
  return selectAddressees(root)
    .where('memberships.organizationId', '=', organizationId)
    .where('memberships.role', 'in', ACCOUNT_HOLDING_ROLES)
    .where((post) =>
      post.or([
        post('memberships.role', 'in', OWNERS),
        ...(clinicIds.length > 0 ? [post('memberships.id', 'in', sites)] : []),
      ]),
    )
    .execute();
}

/** The posts in which the proven owner of an address acts for a business. */
export function businessPostsOf(root: Db, email: string): Promise<Addressee[]> {
  return selectAddressees(root)
    .where((row) => row.and({ 'users.email': email, 'users.isEmailVerified': true }))
    .where('memberships.role', 'in', ACCOUNT_HOLDING_ROLES)
    .where('memberships.organizationId', 'is not', null)
    .execute();
}

interface Site {
  id: string;
  organizationId: string;
}

/** Each clinic's owners, and those of its staff who keep its drug book. With none, the network's own reviewers. */
export async function withBookKeepers<Clinic extends Site>(
  root: Db,
  clinics: Clinic[],
): Promise<{ clinic: Clinic; keepers: Addressee[] }[]> {
  const staff = await selectAddressees(root)
    .innerJoin('membershipClinics as placed', 'placed.membershipId', 'memberships.id')
    .select(['memberships.role', 'placed.clinicId'])
    .where(among('placed.clinicId', idsOf(clinics)))
    .execute();
  const owners = await selectAddressees(root)
    .select('memberships.organizationId')
    .where(
      among(
        'memberships.organizationId',
        clinics.map(({ organizationId }) => organizationId),
      ),
    )
    .where('memberships.role', 'in', OWNERS)
    .execute();
  const staffAt = Map.groupBy(await holdersAmong(root, staff, 'Drug'), ({ clinicId }) => clinicId);
  const ownersOf = Map.groupBy(owners, ({ organizationId }) => organizationId);

  const kept = clinics.map((clinic) => ({
    clinic,
    keepers: [...(ownersOf.get(clinic.organizationId) ?? []), ...(staffAt.get(clinic.id) ?? [])],
  }));
  if (kept.every(({ keepers }) => keepers.length > 0)) return kept;
  const reviewers = await networkHoldersOf(root, 'Compliance');
  return kept.map(({ clinic, keepers }) => ({ clinic, keepers: keepers.length > 0 ? keepers : reviewers }));
}

export async function bookKeepersOf(root: Db, clinic: Site): Promise<Addressee[]> {
  return (await withBookKeepers(root, [clinic])).flatMap(({ keepers }) => keepers);
}
