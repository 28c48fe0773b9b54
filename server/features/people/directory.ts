/** Finding people. Each function takes the caller's confined connection. */
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { PRACTITIONER_ROLES } from '#shared/access/role-groups.ts';
import { type Role, ROLES, rolesWhere } from '#shared/access/roles.ts';
import type { Page } from '#shared/api/lists.ts';
import { CREDENTIAL_WARNING_DAYS } from '#shared/constants.ts';
import type { PeopleSearch } from '#shared/people/contract.ts';
import { addDays } from '#shared/values/dates.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { notFound } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import { type Membership, postsOf } from '../auth/standing.ts';
import { readClinic, todayOf } from '../clinics/clinics.ts';
import { readOrganization } from '../organizations/organizations.ts';
import { readUser, type UserRow } from './accounts.ts';

type Posts = SelectQueryBuilder<Tables, 'memberships', { userId: string }>;
type People = SelectQueryBuilder<Tables, 'users', object>;
type Filter = NonNullable<PeopleSearch['filter']>;

const SORTS = { name: 'searchText', email: 'email', createdAt: 'createdAt' } as const;

const listedAs = (role: Role): Role[] => [role, ...(ROLES[role].listedWith ?? [])];

async function matchingPosts(db: Db, search: PeopleSearch): Promise<Posts> {
  const { userType, organizationId, franchiseId, duty, permission } = search;
  const sites = db.selectFrom('membershipClinics').select('membershipId');
  let posts: Posts = db.selectFrom('memberships').select('userId');
  if (userType) posts = posts.where('role', 'in', listedAs(userType));
  if (organizationId)
    posts = posts.where('organizationId', '=', (await readOrganization(db, organizationId)).id);
  if (franchiseId) {
    await readOrganization(db, franchiseId);
    const associated = db.selectFrom('clinics').select('id').where('franchiseId', '=', franchiseId);
    posts = posts.where((post) =>
      post('organizationId', '=', franchiseId).or('id', 'in', sites.where('clinicId', 'in', associated)),
    );
  }

  let duties = db.selectFrom('duties').select('membershipId');
  for (const clinicId of [search.clinicId, search.activeClinicId].filter((id) => id !== undefined)) {
    await readClinic(db, clinicId);
    posts = posts.where('id', 'in', sites.where('clinicId', '=', clinicId));
    duties = duties.where('clinicId', '=', clinicId);
  }
  if (duty) posts = posts.where('id', 'in', duties.where('duty', '=', duty));
  if (!permission) return posts;

  const inherent = rolesWhere((role) => role.inherent.includes(permission));
  const granted = db
    .selectFrom('membershipPermissions')
    .select('membershipId')
    .where('permission', '=', permission);
  const roles = db
    .selectFrom('customRolePermissions')
    .select('customRoleId')
    .where('permission', '=', permission);
  return posts.where((post) =>
    post('role', 'in', inherent).or('id', 'in', granted).or('customRoleId', 'in', roles),
  );
}

function filtered(db: Db, people: People, filter: Filter, today: string): People {
  switch (filter) {
    case 'emrDoctor':
      return people.where('isEmrDoctor', '=', true);
    case 'medicalDirector':
      return people.where('isMedicalDirector', '=', true);
    case 'noPassword':
      return people.where('passwordHash', 'is', null);
    case 'toReview':
      return people.where(
        'id',
        'in',
        db.selectFrom('profileChanges').select('userId').where('status', '=', 'pending'),
      );
    default: {
      const credentials = db.selectFrom('credentials').select('userId');
      const lapsing = credentials.where('expiresOn', '<=', addDays(today, CREDENTIAL_WARNING_DAYS[0]));
      const practitioners = db
        .selectFrom('memberships')
        .select('userId')
        .where('role', 'in', PRACTITIONER_ROLES);
      return people
        .where('id', 'in', practitioners)
        .where((user) =>
          user('id', 'in', lapsing).or('id', 'not in', credentials.where('kind', '=', 'registration')),
        );
    }
  }
}

export async function searchPeople(
  db: Db,
  search: PeopleSearch,
  now: string,
): Promise<Page<Selectable<Tables['users']>>> {
  const placed = db
    .selectFrom('users')
    .where('id', 'in', await matchingPosts(db, search))
    .where(matches('searchText', search.search));
  const people = search.filter ? filtered(db, placed, search.filter, await todayOf(db, now)) : placed;
  return readPage(people.selectAll(), search, [SORTS[search.sort], 'id']);
}

export async function countMatching(db: Db, filter: Filter, today: string): Promise<number> {
  const placed = db.selectFrom('users').where('id', 'in', db.selectFrom('memberships').select('userId'));
  const { count } = await filtered(db, placed, filter, today)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export interface Sought {
  id: string;
  userType?: Role;
  organizationId?: string;
}

/** A person within reach, with their posts in the role and the organisation that were named. */
export async function findPerson(
  db: Db,
  { id, userType, organizationId }: Sought,
): Promise<UserRow & { posts: Membership[] }> {
  const user = await readUser(db, id);
  const posts = (await postsOf(db, id))
    .filter((post) => !userType || listedAs(userType).includes(post.role))
    .filter((post) => !organizationId || post.organizationId === organizationId);
  if (posts.length === 0 && (userType || organizationId)) throw notFound('person');
  return { ...user, posts };
}

/** A line for the audit log of the person's own organisation, where they have just one. */
export function noteAbout({ id, posts }: { id: string; posts: Membership[] }, summary: string): AuditNote {
  return { summary, recordId: id, organizationId: posts.length === 1 ? posts[0]?.organizationId : undefined };
}
