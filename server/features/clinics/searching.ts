import { ACCOUNT_HOLDING_ROLES, OWNING_ROLES } from '#shared/access/role-groups.ts';
import type { Page } from '#shared/api/lists.ts';
import type { Clinic, ClinicSearch } from '#shared/clinics/contract.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { readOrganization } from '../organizations/organizations.ts';
import { readUser } from '../people/accounts.ts';
import { type Clinics, selectClinics } from './clinics.ts';

const SORTS = { name: 'clinics.searchText', state: 'clinics.state' } as const;

async function staffedAs(db: Db, clinics: Clinics, { userId, role, duty }: ClinicSearch): Promise<Clinics> {
  if (!userId && !role && !duty) return clinics;
  let posts = db.selectFrom('memberships').select('id');
  if (userId) posts = posts.where('userId', '=', (await readUser(db, userId)).id);
  if (role) posts = posts.where('role', '=', role);
  const sites = duty
    ? db.selectFrom('duties').select('clinicId').where('duty', '=', duty).where('membershipId', 'in', posts)
    : db.selectFrom('membershipClinics').select('clinicId').where('membershipId', 'in', posts);
  const runWhole = posts.clearSelect().select('organizationId').where('role', 'in', OWNING_ROLES);
  return clinics.where((clinic) =>
    clinic.or([
      clinic('clinics.id', 'in', sites),
      ...(duty ? [] : [clinic('clinics.organizationId', 'in', runWhole)]),
    ]),
  );
}

export async function searchClinics(db: Db, search: ClinicSearch): Promise<Page<Clinic>> {
  const { organizationId, franchiseId, state, filter } = search;
  let clinics = selectClinics(db)
    .where(matches('clinics.searchText', search.search))
    .where('clinics.closedAt', filter === 'closed' ? 'is not' : 'is', null);
  if (organizationId)
    clinics = clinics.where('clinics.organizationId', '=', (await readOrganization(db, organizationId)).id);
  if (franchiseId) {
    await readOrganization(db, franchiseId);
    clinics = clinics.where((clinic) =>
      clinic.or({ 'clinics.organizationId': franchiseId, 'clinics.franchiseId': franchiseId }),
    );
  }
  if (state) clinics = clinics.where('clinics.state', '=', state);
  if (filter === 'associated') clinics = clinics.where('clinics.franchiseId', 'is not', null);
  return readPage(await staffedAs(db, clinics, search), search, [
    SORTS[search.sort],
    'clinics.searchText',
    'clinics.id',
  ]);
}

export async function findAccountHolder(db: Db, clinicId: string): Promise<Person | undefined> {
  const holder = await db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['users.id', 'users.firstName', 'users.lastName'])
    .where('membershipClinics.clinicId', '=', clinicId)
    .where('memberships.role', 'in', ACCOUNT_HOLDING_ROLES)
    .orderBy('memberships.id')
    .executeTakeFirst();
  return holder && { id: holder.id, name: fullName(holder) };
}
