/** Bringing someone in. The network makes accounts; everyone else invites. */
import { ROLES } from '#shared/access/roles.ts';
import type { HandOver } from '#shared/links/links.ts';
import type { Added } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { foldForSearch, fullName } from '#shared/values/text.ts';
import { holds } from '../../http/access.ts';
import { conflict } from '../../refusal.ts';
import { permissionsOfPost, postsOf } from '../auth/standing.ts';
import { invite } from '../invitations/invitations.ts';
import { handOver, mailLink, revokeLinks } from '../links/links.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { sendMail } from '../mail/outbox.ts';
import { addUser, findUser, isDoubtful, markPasswordGiven, readUser, type UserRow } from './accounts.ts';
import { actionsOn, type Managing, mayStandIn, requireMayAppointSelf, vouches } from './authority.ts';
import { givePosts, type Placement } from './posts.ts';

/** Whether the caller may do what would let them sign in as this person. */
export async function mayTakeOver(managing: Managing, userId: string): Promise<boolean> {
  const { root, actor } = managing;
  const actions = await actionsOn(managing, userId);
  if ((await readUser(root, userId)).passwordHash !== null) return actions.includes('controlSignIn');
  const opened = await Promise.all(
    (await postsOf(root, userId)).map((post) => permissionsOfPost(root, post)),
  );
  return actions.includes('editDetails') && mayStandIn(actor, opened.flat());
}

/** Mails a link that sets a first or a new password, in place of any earlier one. */
export async function sendPasswordLink(managing: Managing, userId: string): Promise<HandOver> {
  const { root, actor } = managing;
  const { email, firstName, passwordHash } = await readUser(root, userId);
  const purpose = passwordHash === null ? 'setPassword' : 'resetPassword';
  const target = { purpose, subjectId: userId, email } as const;
  await revokeLinks(root, userId);
  await mailLink(managing, target, purpose, (link) => ({ ...link, firstName, addedBy: actor.name }));

  return handOver(managing, target, {
    mayCopy: await mayTakeOver(managing, userId),
    vouches: vouches(actor),
  });
}

/** A slip in the address must not hand a role to someone else. */
function requireSamePerson(known: UserRow, meant: Identity): void {
  if (foldForSearch(known.name) !== foldForSearch(fullName(meant)))
    throw conflict(
      'other_person',
      `This address belongs to ${known.name}. To give them this role, enter their name.`,
      'email',
    );
}

export async function enrol(
  managing: Managing,
  identity: Identity,
  placement: Placement,
  passwordHash: string | null = null,
): Promise<Added> {
  const { root, actor } = managing;
  const { role } = placement;
  if (identity.email === actor.email) requireMayAppointSelf(actor);
  const known = await findUser(root, identity.email);
  const isAtOnce = known?.id === actor.id || (holds(actor, 'Network') && !(known && isDoubtful(known)));
  if (!isAtOnce) return invite(managing, identity, placement);

  const nothingToPassOn = { isMailed: await hasMailServer(root), link: null };
  if (known) {
    requireSamePerson(known, identity);
    await givePosts(managing, known.id, placement);
    const values = { firstName: known.firstName, addedBy: actor.name, role: ROLES[role].label };
    await sendMail(managing, known.email, 'roleAdded', values);
    return { id: known.id, outcome: 'roleAdded', ...nothingToPassOn };
  }

  const { id } = await addUser(
    managing,
    { ...identity, passwordHash, isEmailVerified: passwordHash !== null },
    { role, method: 'added', createdByName: actor.name },
  );
  if (passwordHash && !vouches(actor)) await markPasswordGiven(root, id);
  await givePosts(managing, id, placement);
  return {
    id,
    outcome: 'created',
    ...(passwordHash ? nothingToPassOn : await sendPasswordLink(managing, id)),
  };
}
