import { PRESCRIBING_ROLES } from '#shared/access/role-groups.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import { approvalReason } from '#shared/approvals/rules.ts';
import { fullName } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import type { Actor } from '../auth/actor.ts';
import type { Quote } from '../cart/quote.ts';
import type { Addressee } from '../notifications/recipients.ts';
import { readPreferences } from '../settings/settings.ts';

export interface Approver extends Named, Addressee {
  firstName: string;
}

/** A clinic's prescribers whose registration is recorded and current. */
export async function readApprovers(db: Db, clinicId: string, today: string): Promise<Approver[]> {
  const registered = db
    .selectFrom('credentials')
    .select('credentials.userId')
    .where('kind', '=', 'registration')
    .where('expiresOn', '>=', today);
  const posts = await db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['users.id', 'firstName', 'lastName', 'email', 'memberships.id as workspaceId'])
    .where('clinicId', '=', clinicId)
    .where('role', 'in', PRESCRIBING_ROLES)
    .where('users.id', 'in', registered)
    .orderBy('users.searchText')
    .execute();
  const once = new Map(posts.map((post) => [post.id, post]));
  return Array.from(once.values(), (post) => ({ ...post, userId: post.id, name: fullName(post) }));
}

export async function isApprover(db: Db, actor: Actor, clinicId: string, today: string): Promise<boolean> {
  return (
    Boolean(ROLES[actor.role].prescribes) &&
    (await readApprovers(db, clinicId, today)).some(({ id }) => id === actor.id)
  );
}

/** Why this person needs a doctor's approval for this order. Null if they do not. */
export async function approvalNeeded(
  db: Db,
  actor: Actor,
  { clinic, today, lines }: Quote,
): Promise<string | null> {
  const hasPrescriptionOnly = lines.some(({ item }) => item.isPrescriptionOnly);
  const rules = hasPrescriptionOnly ? (await readPreferences(db)).prescriberRules : [];
  const reason = approvalReason({ clinic, today, hasPrescriptionOnly, rules });
  if (!reason || (await isApprover(db, actor, clinic.id, today))) return null;
  return ROLES[actor.role].prescribes
    ? `${reason} You count as one once your current registration is on record.`
    : reason;
}
