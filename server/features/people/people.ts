import type { Permission } from '#shared/access/permissions.ts';
import type { Role } from '#shared/access/roles.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { conflict } from '../../refusal.ts';

interface Identity {
  firstName: string;
  lastName: string;
  email: string;
}

/** Where someone works and what they have been granted there. */
export interface Placement {
  organizationId: string | null;
  clinicIds: readonly string[];
  permissions: readonly Permission[];
}

export interface NewPerson extends Identity, Placement {
  role: Role;
  passwordHash: string;
}

export const NO_PLACEMENT: Placement = { organizationId: null, clinicIds: [], permissions: [] };

export function identityColumns({ firstName, lastName, email }: Identity): Identity & { searchText: string } {
  return { firstName, lastName, email, searchText: searchTextOf(fullName({ firstName, lastName }), email) };
}

export async function place(
  tx: Db,
  membershipId: string,
  { organizationId, clinicIds, permissions }: Placement,
): Promise<void> {
  await tx.updateTable('memberships').set({ organizationId }).where('id', '=', membershipId).execute();
  await tx.deleteFrom('membershipClinics').where('membershipId', '=', membershipId).execute();
  await tx.deleteFrom('membershipPermissions').where('membershipId', '=', membershipId).execute();
  for (const clinicId of new Set(clinicIds)) {
    await tx.insertInto('membershipClinics').values({ membershipId, clinicId }).execute();
  }
  for (const permission of new Set(permissions)) {
    await tx.insertInto('membershipPermissions').values({ membershipId, permission }).execute();
  }
}

export async function addPerson(tx: Db, person: NewPerson, now: string): Promise<Person> {
  const { role, organizationId, passwordHash } = person;
  const user = await tx
    .insertInto('users')
    .values({ id: newId(), ...identityColumns(person), passwordHash, createdAt: now })
    .onConflict((clash) => clash.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!user) throw conflict('email_taken', 'Someone already signs in with this address.', 'email');

  const membershipId = newId();
  await tx
    .insertInto('memberships')
    .values({ id: membershipId, userId: user.id, role, organizationId, createdAt: now })
    .execute();
  await place(tx, membershipId, person);
  return { id: user.id, name: fullName(person) };
}
