import type { Permission } from '#shared/access/permissions.ts';
import type { Role } from '#shared/access/roles.ts';
import type { Hold } from '#shared/auth/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Reach } from '../../db/tenancy.ts';
import { sha256 } from '../../services/secrets.ts';
import { needsTwoStep, permissionsOfPost, reachOf } from './standing.ts';

/** Whoever is making a call. It is read afresh each time, so a change of permissions applies at once. */
export interface Actor extends Person, Identity {
  isEmailVerified: boolean;
  sessionId: string;
  deviceId: string | null;
  embedSiteId: string | null;
  lastSeenAt: string;
  hold: Hold | null;
  workspaceId: string;
  role: Role;
  organizationId: string | null;
  permissions: Permission[];
  reach: Reach | 'network';
}

export async function authenticate(db: Db, accessToken: string, now: string): Promise<Actor | undefined> {
  const row = await db
    .selectFrom('sessionTokens as token')
    .innerJoin('sessions', 'sessions.id', 'token.sessionId')
    .innerJoin('memberships', 'memberships.id', 'sessions.membershipId')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .leftJoin('twoStepKeys', 'twoStepKeys.userId', 'users.id')
    .select(['memberships.id', 'memberships.userId', 'memberships.role', 'memberships.organizationId'])
    .select([
      'token.sessionId',
      'sessions.deviceId',
      'sessions.embedSiteId',
      'sessions.lastSeenAt',
      'sessions.isLocked',
      'twoStepKeys.isConfirmed as hasTwoStep',
    ])
    .select(['users.firstName', 'users.lastName', 'users.email', 'users.isEmailVerified'])
    .where('token.hash', '=', sha256(accessToken))
    .where('token.kind', '=', 'access')
    .where('token.expiresAt', '>', now)
    .executeTakeFirst();
  if (!row) return undefined;

  const { id: workspaceId, userId, isLocked, hasTwoStep, ...facts } = row;
  const setUpHold = !hasTwoStep && (await needsTwoStep(db, row)) ? 'twoStepSetup' : null;
  return {
    ...facts,
    id: userId,
    name: fullName(row),
    workspaceId,
    hold: isLocked ? 'locked' : setUpHold,
    permissions: await permissionsOfPost(db, row),
    reach: await reachOf(db, row),
  };
}

/** A franchise reaches its associated clinics, but does not act for the businesses that own them. */
export function actsFor({ reach }: Actor, organizationId: string | null): boolean {
  return reach === 'network' || (organizationId !== null && reach.organizationIds.includes(organizationId));
}

export function reaches({ reach }: Actor, clinicId: string): boolean {
  return reach === 'network' || reach.clinicIds.includes(clinicId);
}
