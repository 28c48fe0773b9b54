/** Turns people's rows into what a caller may see of them, with a fixed number of queries. */
import type { Selectable } from 'kysely';
import { ROLES } from '#shared/access/roles.ts';
import { overallState } from '#shared/credentials/rules.ts';
import type { Person, Post } from '#shared/people/person.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { todayOf } from '../clinics/clinics.ts';
import { fileUrl, type Signer } from '../files/files.ts';

const named = (id: string | null, name: string | null): { id: string; name: string } | null =>
  id !== null && name !== null ? { id, name } : null;

export async function readPosts(db: Db, userIds: string[]): Promise<(Post & { userId: string })[]> {
  const theirs = db.selectFrom('memberships').where('memberships.userId', 'in', userIds);
  const postIds = theirs.select('memberships.id');
  const posts = await theirs
    .leftJoin('organizations', 'organizations.id', 'memberships.organizationId')
    .leftJoin('customRoles', 'customRoles.id', 'memberships.customRoleId')
    .leftJoin('suppliers', 'suppliers.id', 'memberships.supplierId')
    .selectAll('memberships')
    .select([
      'organizations.name as organizationName',
      'customRoles.name as roleName',
      'suppliers.name as supplierName',
    ])
    .orderBy('memberships.id')
    .execute();
  const sites = await db
    .selectFrom('membershipClinics')
    .innerJoin('clinics', 'clinics.id', 'membershipClinics.clinicId')
    .select(['membershipId', 'clinics.id', 'clinics.name'])
    .where('membershipId', 'in', postIds)
    .where('clinics.closedAt', 'is', null)
    .orderBy('clinics.searchText')
    .execute();
  const duties = await db
    .selectFrom('duties')
    .selectAll()
    .where('membershipId', 'in', postIds)
    .orderBy('duty', 'desc')
    .execute();
  const grants = await db
    .selectFrom('membershipPermissions')
    .selectAll()
    .where('membershipId', 'in', postIds)
    .execute();
  const roleGrants = await db
    .selectFrom('customRolePermissions')
    .selectAll()
    .where('customRoleId', 'in', theirs.select('memberships.customRoleId'))
    .execute();

  const sitesOf = Map.groupBy(sites, (site) => site.membershipId);
  const dutiesAt = Map.groupBy(duties, (duty) => duty.membershipId + duty.clinicId);
  const grantsOf = Map.groupBy([...grants, ...roleGrants], (grant) =>
    'membershipId' in grant ? grant.membershipId : grant.customRoleId,
  );
  const permissionsOf = (id: string): Post['permissions'] =>
    grantsOf.get(id)?.map(({ permission }) => permission) ?? [];

  return posts.map((post) => {
    const customRole = named(post.customRoleId, post.roleName);
    return {
      ...post,
      organization: named(post.organizationId, post.organizationName),
      clinics: (sitesOf.get(post.id) ?? []).map(({ id, name }) => ({
        id,
        name,
        duties: dutiesAt.get(post.id + id)?.map(({ duty }) => duty) ?? [],
      })),
      permissions: permissionsOf(post.id),
      customRole: customRole && { ...customRole, permissions: permissionsOf(customRole.id) },
      supplier: named(post.supplierId, post.supplierName),
    };
  });
}

export async function describePeople(
  signer: Signer,
  db: Db,
  users: Selectable<Tables['users']>[],
): Promise<Person[]> {
  if (users.length === 0) return [];
  const ids = users.map(({ id }) => id);
  const today = await todayOf(db, signer.now);
  const posts = Map.groupBy(await readPosts(db, ids), ({ userId }) => userId);
  const credentials = Map.groupBy(
    await db
      .selectFrom('credentials')
      .select(['userId', 'kind', 'expiresOn'])
      .where('userId', 'in', ids)
      .execute(),
    ({ userId }) => userId,
  );
  const keys = await db
    .selectFrom('twoStepKeys')
    .select('userId')
    .where('userId', 'in', ids)
    .where('isConfirmed', '=', true)
    .execute();
  const changes = await db
    .selectFrom('profileChanges')
    .select('userId')
    .where('userId', 'in', ids)
    .where('status', '=', 'pending')
    .execute();
  const [secured, changed] = [keys, changes].map((rows) => new Set(rows.map(({ userId }) => userId)));

  return users.map((user) => {
    const held = posts.get(user.id) ?? [];
    const isPractitioner = held.some(({ role }) => ROLES[role].isPractitioner);
    return {
      ...user,
      posts: held,
      profileImage: user.photoId && fileUrl(signer, user.photoId),
      hasPassword: user.passwordHash !== null,
      hasTwoStep: secured?.has(user.id) === true,
      hasChangesToReview: changed?.has(user.id) === true,
      credentialState: isPractitioner ? overallState(today, credentials.get(user.id) ?? []) : null,
    };
  });
}
