import type { Permission } from '#shared/access/permissions.ts';
import { permissionsOf, type Role, ROLES } from '#shared/access/roles.ts';
import type { User } from '#shared/auth/contract.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import { confine } from '../../db/confine.ts';
import type { Db } from '../../db/database.ts';
import type { Reach } from '../../db/tenancy.ts';
import { sha256 } from '../../services/secrets.ts';

interface Membership {
  id: string;
  userId: string;
  role: Role;
  organizationId: string | null;
}

export interface Standing {
  role: Role;
  organizationId: string | null;
  permissions: Permission[];
  reach: Reach | 'network';
}

/** Whoever is making a call. It is read afresh each time, so a change of permissions applies at once. */
export interface Actor extends Person, Standing {
  firstName: string;
  lastName: string;
  email: string;
  sessionId: string;
}

async function reachOf(db: Db, { id, userId, role, organizationId }: Membership): Promise<Reach | 'network'> {
  const { reach } = ROLES[role];
  if (reach === 'network') return reach;
  if (reach === 'none') return { userId, organizationIds: [], clinicIds: [] };

  const clinics =
    reach === 'organization'
      ? await db.selectFrom('clinics').select('id').where('organizationId', '=', organizationId).execute()
      : await db
          .selectFrom('membershipClinics')
          .select('clinicId as id')
          .where('membershipId', '=', id)
          .execute();
  return {
    userId,
    organizationIds: organizationId ? [organizationId] : [],
    clinicIds: clinics.map((clinic) => clinic.id),
  };
}

export async function standingOf(db: Db, membership: Membership): Promise<Standing> {
  const { id, role, organizationId } = membership;
  const grants = await db
    .selectFrom('membershipPermissions')
    .select('permission')
    .where('membershipId', '=', id)
    .execute();
  const granted = grants.map(({ permission }) => permission);
  return {
    role,
    organizationId,
    permissions: permissionsOf(role, granted),
    reach: await reachOf(db, membership),
  };
}

export async function authenticate(db: Db, accessToken: string, now: string): Promise<Actor | undefined> {
  const row = await db
    .selectFrom('sessionTokens as token')
    .innerJoin('sessions', 'sessions.id', 'token.sessionId')
    .innerJoin('memberships', 'memberships.id', 'sessions.membershipId')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['memberships.id', 'memberships.userId', 'memberships.role', 'memberships.organizationId'])
    .select(['token.sessionId', 'users.firstName', 'users.lastName', 'users.email'])
    .where('token.hash', '=', sha256(accessToken))
    .where('token.kind', '=', 'access')
    .where('token.expiresAt', '>', now)
    .executeTakeFirst();
  if (!row) return undefined;

  const { userId, sessionId, firstName, lastName, email } = row;
  return {
    id: userId,
    name: fullName(row),
    firstName,
    lastName,
    email,
    sessionId,
    ...(await standingOf(db, row)),
  };
}

export async function describeActor(db: Db, actor: Actor): Promise<User> {
  const mine = confine(db, actor.reach);
  const clinics = await mine
    .selectFrom('clinics')
    .select(['id', 'name', 'timeZone', 'requiresWitness'])
    .orderBy('searchText')
    .execute();
  const organizations = await mine
    .selectFrom('organizations')
    .select(['id', 'name'])
    .where('id', '=', actor.organizationId)
    .execute();
  return {
    ...actor,
    userType: actor.role,
    organizations: organizations.map(({ id, name }) => ({ _id: id, name, role: actor.role })),
    clinics,
  };
}
