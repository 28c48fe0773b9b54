/** `register`: accepting an invitation from its link, or a super admin making an account outright. */
import type { z } from 'zod';
import type { register } from '#shared/invitations/contract.ts';
import { splitName } from '#shared/values/text.ts';
import type { Person, RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { invalid } from '../../refusal.ts';
import { type Account, checkPassword, findAccount, lockUnchanged, setPassword } from '../auth/credentials.ts';
import { type Guesser, ration } from '../auth/guessing.ts';
import { readLink, spendLink, spentLink } from '../links/links.ts';
import { addUser, findUser, setVerified } from '../people/accounts.ts';
import { answerInvitation, type InvitationRecord, isStillBacked, readInvitation } from './invitations.ts';

type Registration = z.output<typeof register.input>;

const notTheirPassword = (): Error =>
  invalid({
    password:
      'If you already sign in with this address, enter that password. You can reset it from the sign-in page.',
  });

export async function readByLink(root: Db, ref: string, now: string): Promise<InvitationRecord> {
  const invitation = await readInvitation(root, (await readLink(root, ref, ['invitation'], now)).subjectId);
  if (invitation.status !== 'pending' || !(await isStillBacked(root, invitation))) throw spentLink();
  return invitation;
}

/** The invited address's own account, where it has one, proved by its password. */
export async function checkInvitee(
  context: Guesser & { db: Db; now: string },
  ref: string,
  { email, password }: Registration,
): Promise<Account | undefined> {
  if ((await readByLink(context.db, ref, context.now)).email !== email)
    throw invalid({ email: 'Use the address that was invited.' });
  await ration(context);
  if (!(await findAccount(context, email))) return undefined;
  const account = await checkPassword(context, email, password);
  if (!account) throw notTheirPassword();
  return account;
}

export async function acceptByLink(
  change: RootChange,
  ref: string,
  { displayName, email }: Registration,
  { account, passwordHash }: { account: Account | undefined; passwordHash: string },
): Promise<{ invitee: Person; invitation: InvitationRecord }> {
  const { root, now } = change;
  const invitation = await readByLink(root, ref, now);
  const { provesAddress } = await spendLink(change, ref, ['invitation']);
  const known = await findUser(root, email);

  if (account) {
    if (!(await lockUnchanged(root, account))) throw notTheirPassword();
  } else if (known) {
    // An account that still waits for its first password is claimed only by whoever reads its mail.
    if (known.passwordHash !== null || !provesAddress) throw notTheirPassword();
    await setPassword(change, known.id, passwordHash);
  }
  const invitee =
    known ??
    (await addUser(
      change,
      { ...splitName(displayName), email, passwordHash, isEmailVerified: false },
      { role: invitation.role, method: 'invited', createdByName: invitation.invitedByName },
    ));
  if (provesAddress) await setVerified(root, invitee.id, true);
  await answerInvitation(change, invitation, invitee, 'accepted');
  return { invitee, invitation };
}
