/** Bringing someone in. The network makes accounts; everyone else invites. */
import { ROLES } from '#shared/access/roles.ts';
import type { HandOver } from '#shared/links/links.ts';
import type { Added } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { holds } from '../../http/access.ts';
import { invite } from '../invitations/invitations.ts';
import { handOver, mailLink, revokeLinks } from '../links/links.ts';
import { findMailServer } from '../mail/mail-server.ts';
import { sendMail } from '../mail/outbox.ts';
import { addUser, findUser, readUser } from './accounts.ts';
import { actionsOn, type Managing, requireMayAppointSelf } from './authority.ts';
import { givePosts, type Placement } from './posts.ts';

/** Mails a link that sets a first or a new password, in place of any earlier one. */
export async function sendPasswordLink(managing: Managing, userId: string): Promise<HandOver> {
  const { root, actor } = managing;
  const { email, firstName, passwordHash } = await readUser(root, userId);
  const isFirst = passwordHash === null;
  const purpose = isFirst ? 'setPassword' : 'resetPassword';
  const target = { purpose, subjectId: userId, email } as const;
  await revokeLinks(root, userId);
  await mailLink(managing, target, purpose, (link) => ({ ...link, firstName, addedBy: actor.name }));

  const actions = await actionsOn(managing, userId);
  const mayCopy = actions.includes(isFirst ? 'editDetails' : 'controlSignIn');
  return handOver(managing, target, { mayCopy, vouches: holds(actor, 'Network') });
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
  // An account whose address was never proved may not belong to the person who is meant.
  const isDoubtful = known !== undefined && known.passwordHash !== null && !known.isEmailVerified;
  const isAtOnce = known?.id === actor.id || (holds(actor, 'Network') && !isDoubtful);
  if (!isAtOnce) return invite(managing, identity, placement);

  const nothingToPassOn = { isMailed: (await findMailServer(root)) !== null, link: null };
  if (known) {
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
  await givePosts(managing, id, placement);
  return {
    id,
    outcome: 'created',
    ...(passwordHash ? nothingToPassOn : await sendPasswordLink(managing, id)),
  };
}
