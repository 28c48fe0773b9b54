import { randomInt } from 'node:crypto';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person, RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { invalid } from '../../refusal.ts';
import { sha256 } from '../../services/secrets.ts';
import { revokeLinks } from '../links/links.ts';
import { forgivePasswordGuesses, type Guesser, passwordOf, throttled } from './guessing.ts';
import { verifyPassword } from './passwords.ts';
import { endSessions } from './sessions.ts';

// No 0, O, 1 or I: the code is read back from paper.
const RECOVERY_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const RECOVERY_GROUPS = 5;
const RECOVERY_GROUP_LENGTH = 5;

export interface Account extends Person {
  passwordHash: string;
  recoveryCodeHash: string | null;
}

/** Undefined, too, for someone who has not chosen a password yet. */
export async function findAccount({ services }: Guesser, email: string): Promise<Account | undefined> {
  const user = await services.database.read
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  return user?.passwordHash ? { ...user, passwordHash: user.passwordHash, name: fullName(user) } : undefined;
}

/** Whose password this is, if it is right. Slow, so it belongs in a handler's `prepare`. */
export function checkPassword(
  guesser: Guesser,
  email: string,
  password: string,
  target = passwordOf(email),
): Promise<Account | undefined> {
  return throttled(guesser, target, async () => {
    const account = await findAccount(guesser, email);
    return (await verifyPassword(password, account?.passwordHash)) ? account : undefined;
  });
}

/** Asks someone who is signed in to prove it, before a change to how they sign in. */
export async function requireOwnPassword(
  context: Guesser & { actor: { email: string }; input: { password: string } },
): Promise<void> {
  if (!(await checkPassword(context, context.actor.email, context.input.password)))
    throw invalid({ password: 'This is not your password.' });
}

export function checkRecoveryCode(
  guesser: Guesser,
  email: string,
  code: string,
): Promise<Account | undefined> {
  return throttled(guesser, `recovery code ${email}`, async () => {
    const account = await findAccount(guesser, email);
    return account?.recoveryCodeHash === sha256(compactIdentifier(code)) ? account : undefined;
  });
}

/** Locks an account that `prepare` checked, and says whether its password is still the one that was checked. */
export async function lockUnchanged(tx: Db, { id, passwordHash }: Account): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('users')
    .set({ passwordHash })
    .where((user) => user.and({ id, passwordHash }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/** Every other sign-in ends, and so do any lock-out and every link that was sent to the person. */
export async function setPassword(
  change: RootChange,
  userId: string,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  const { root } = change;
  const { email } = await root
    .updateTable('users')
    .set({ passwordHash, isPasswordGiven: false })
    .where('id', '=', userId)
    .returning('email')
    .executeTakeFirstOrThrow();
  await endSessions(change, userId, keptSessionId);
  await revokeLinks(root, userId);
  await forgivePasswordGuesses(root, email);
}

function randomGroup(): string {
  return Array.from(
    { length: RECOVERY_GROUP_LENGTH },
    () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)],
  ).join('');
}

export function randomCode(groups: number): { code: string; hash: string } {
  const code = Array.from({ length: groups }, randomGroup).join('-');
  return { code, hash: sha256(compactIdentifier(code)) };
}

/** Replaces any earlier code. Only its hash is kept, so it can be shown this once. */
export async function issueRecoveryCode(tx: Db, userId: string): Promise<string> {
  const { code, hash } = randomCode(RECOVERY_GROUPS);
  await tx.updateTable('users').set({ recoveryCodeHash: hash }).where('id', '=', userId).execute();
  return code;
}
