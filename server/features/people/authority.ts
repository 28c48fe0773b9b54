/** Who may do what to whom. */
import { type Permission, PERMISSIONS } from '#shared/access/permissions.ts';
import {
  mayAppoint,
  mayManage,
  OWNER_ROLES,
  type Role,
  ROLES,
  startingPermissions,
} from '#shared/access/roles.ts';
import type { PersonAction, Placement as TypedPlacement } from '#shared/people/person.ts';
import type { Db } from '../../db/database.ts';
import { forbidden, holds, requirePermissions } from '../../http/access.ts';
import { conflict, invalid } from '../../refusal.ts';
import { actsFor, type Actor } from '../auth/actor.ts';
import { type Membership, postsOf } from '../auth/standing.ts';
import { readOpenClinics } from '../clinics/clinics.ts';
import { postsIn } from '../organizations/members.ts';
import { claimOrganization, readOrganization } from '../organizations/organizations.ts';
import { isDoubtful, readUser } from './accounts.ts';
import type { Placement } from './posts.ts';

/** A command about people: `tx` finds what the caller may see, and `root` changes it. */
export interface Managing {
  tx: Db;
  root: Db;
  actor: Actor;
  now: string;
}

const isStaffRole = (role: Role): boolean => mayManage(['Staff'], role);

/** Staff are managed by whoever reaches their clinic. Other roles, only by their own organisation. */
export function managesPost(
  actor: Actor,
  { role, organizationId }: Pick<Membership, 'role' | 'organizationId'>,
): boolean {
  return mayManage(actor.permissions, role) && (isStaffRole(role) || actsFor(actor, organizationId));
}

export async function isWhollyInReach(root: Db, { reach }: Actor, post: Membership): Promise<boolean> {
  if (reach === 'network') return true;
  const sites = await root
    .selectFrom('membershipClinics')
    .select('clinicId')
    .where('membershipId', '=', post.id)
    .execute();
  return sites.length > 0
    ? sites.every(({ clinicId }) => reach.clinicIds.includes(clinicId))
    : post.organizationId !== null && reach.organizationIds.includes(post.organizationId);
}

/** An account opens every post of its holder, so only someone who manages them all may touch the account itself. */
async function hasSoleAuthority(root: Db, actor: Actor, userId: string): Promise<boolean> {
  for (const post of await postsOf(root, userId))
    if (
      !managesPost(actor, post) ||
      !actsFor(actor, post.organizationId) ||
      !(await isWhollyInReach(root, actor, post))
    )
      return false;
  return true;
}

export async function actionsOn(
  { tx, root, actor }: Omit<Managing, 'now'>,
  userId: string,
): Promise<PersonAction[]> {
  const managesAny = (await postsOf(tx, userId)).some((post) => managesPost(actor, post));
  const actions: PersonAction[] = managesAny ? ['edit', 'remove'] : [];
  if (!(await hasSoleAuthority(root, actor, userId))) return actions;
  const mayControl = userId !== actor.id && holds(actor, 'Business', 'Patients');
  return mayControl ? [...actions, 'editDetails', 'controlSignIn'] : [...actions, 'editDetails'];
}

const REFUSALS: Record<PersonAction, string> = {
  edit: 'This person holds no role that you manage.',
  remove: 'This person holds no role that you manage.',
  editDetails: 'This person also works beyond your reach, so they change their own details.',
  controlSignIn: 'Only an account holder who manages every one of their roles can change how they sign in.',
};

export async function requireAction(
  managing: Omit<Managing, 'now'>,
  userId: string,
  action: PersonAction,
): Promise<void> {
  if (!(await actionsOn(managing, userId)).includes(action))
    throw forbidden(managing.actor, REFUSALS[action]);
}

/** A new role for oneself could bring permissions that one does not hold. */
export function requireMayAppointSelf(actor: Actor): void {
  if (!holds(actor, 'Business', 'Patients'))
    throw forbidden(actor, 'Ask an account holder to give you another role.');
}

export function requireMayAppoint(actor: Actor, role: Role): void {
  if (!mayAppoint(actor.permissions, role))
    throw forbidden(
      actor,
      `The role ${ROLES[role].label} may do things that you may not. Ask an account holder to give it.`,
    );
}

/** For giving an account more without an invitation, in these organisations. */
export async function requireMayPlace(
  { root, actor }: Managing,
  userId: string,
  role: Role,
  organizationIds: (string | null)[],
): Promise<void> {
  if (userId === actor.id) return requireMayAppointSelf(actor);
  const [user, posts] = [await readUser(root, userId), await postsOf(root, userId)];
  const isKnownAt = (organizationId: string | null): boolean =>
    posts.some((post) => post.organizationId === organizationId && (post.role === role || isStaffRole(role)));
  if (!isDoubtful(user) || organizationIds.every(isKnownAt)) return undefined;
  throw conflict(
    'unconfirmed',
    `Nothing shows that this account is really that of ${user.email}. Add them as a person, which sends an invitation, or have a super admin vouch for the address.`,
  );
}

/** Whoever copies a link can use it themselves, so they must already be trusted with what it opens. */
export function mayStandIn(actor: Actor, opened: readonly Permission[]): boolean {
  const runsBusiness = holds(actor, 'Business') || holds(actor, 'Organization');
  return (runsBusiness && holds(actor, 'Patients')) || holds(actor, ...opened);
}

/** Only a super admin's word shows whose an address is: anyone else could gain by a false one. */
export function vouches(actor: Actor): boolean {
  return holds(actor, 'Admins');
}

export function requireGrantable(grantable: readonly Permission[], wanted: readonly Permission[]): void {
  const stray = wanted.find((permission) => !grantable.includes(permission));
  if (stray) throw invalid({ permissions: `"${PERMISSIONS[stray].label}" cannot be granted to this role.` });
}

/** Nobody gives or takes a permission that they do not hold. */
export function requireHoldsDifference(
  actor: Actor,
  before: readonly Permission[],
  after: readonly Permission[],
): void {
  requirePermissions(actor, [...new Set(before).symmetricDifference(new Set(after))]);
}

export async function checkClinicsFor(
  { tx, actor }: Managing,
  role: Role,
  clinicIds: string[],
): Promise<void> {
  for (const { organizationId, name } of await readOpenClinics(tx, clinicIds)) {
    if (!managesPost(actor, { role, organizationId }))
      throw forbidden(actor, `Only the business that owns ${name} can appoint someone to this role.`);
  }
}

async function requireOwnerless(root: Db, organizationId: string, role: Role): Promise<void> {
  const { name } = await claimOrganization(root, organizationId);
  if ((await postsIn(root, organizationId)).some((post) => post.role === role))
    throw conflict('has_owner', `${name} already has an owner. Change them on its page.`, 'organizationId');
}

/** A placement as typed, once it is known to suit its role and to lie within the caller's authority. */
export async function checkPlacement(
  managing: Managing,
  typed: TypedPlacement,
): Promise<Required<Placement>> {
  const { tx, actor } = managing;
  const { userType: role, clinicIds } = typed;
  const { reach, managedWith, grantable = [], organizationKind, label } = ROLES[role];
  requirePermissions(actor, managedWith);
  requireMayAppoint(actor, role);
  const permissions = typed.permissions ?? startingPermissions(role, actor.permissions);
  requireGrantable(grantable, permissions);
  requireHoldsDifference(actor, [], permissions);

  if (reach === 'none')
    throw invalid({ userType: 'Add them as a basic user, then mark them as a supplier.' });
  if (reach !== 'clinics' && clinicIds.length > 0)
    throw invalid({ clinicIds: 'This role is not given clinic by clinic.' });
  if (reach === 'network') return { role, organizationId: null, clinicIds, permissions };

  const organizationId = typed.organizationId ?? actor.organizationId;
  const organization = organizationId === null ? undefined : await readOrganization(tx, organizationId);
  if (organization && !actsFor(actor, organization.id))
    throw forbidden(actor, 'You do not act for that organisation.');
  if (reach === 'organization' && organization?.kind !== organizationKind)
    throw invalid({
      organizationId: `Choose the ${organizationKind} that this ${label.toLowerCase()} belongs to.`,
    });
  if (organization && role === OWNER_ROLES[organization.kind])
    await requireOwnerless(managing.root, organization.id, role);

  const mayWaitUnassigned = actor.reach === 'network' && isStaffRole(role);
  if (reach === 'clinics' && clinicIds.length === 0 && !mayWaitUnassigned)
    throw invalid({ clinicIds: 'Choose at least one clinic.' });
  await checkClinicsFor(managing, role, clinicIds);
  return { role, organizationId, clinicIds, permissions };
}
