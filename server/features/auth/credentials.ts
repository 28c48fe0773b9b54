import { randomInt } from 'node:crypto';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { sha256 } from '../../services/secrets.ts';
import { forgivePasswordGuesses, type Guesser, passwordOf, throttled } from './guessing.ts';
import { verifyPassword } from './passwords.ts';

// No 0, O, 1 or I: the code is read back from paper.
const RECOVERY_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const RECOVERY_GROUPS = 5;
const RECOVERY_GROUP_LENGTH = 5;

export interface Account extends Person {
  passwordHash: string;
  recoveryCodeHash: string | null;
}

async function findAccount({ services }: Guesser, email: string): Promise<Account | undefined> {
  const user = await services.database.read
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  return user && { ...user, name: fullName(user) };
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

/** For someone who knew their old password. Their other sign-ins end. */
export async function changeOwnPassword(
  tx: Db,
  { id, sessionId }: { id: string; sessionId: string },
  passwordHash: string,
): Promise<void> {
  await tx.updateTable('users').set({ passwordHash }).where('id', '=', id).execute();
  await tx.deleteFrom('sessions').where('userId', '=', id).where('id', '!=', sessionId).execute();
}

/** For someone who has lost their password. Every sign-in ends, and so does any lock-out. */
export async function resetPassword(tx: Db, userId: string, passwordHash: string): Promise<void> {
  const { email } = await tx
    .updateTable('users')
    .set({ passwordHash })
    .where('id', '=', userId)
    .returning('email')
    .executeTakeFirstOrThrow();
  await tx.deleteFrom('sessions').where('userId', '=', userId).execute();
  await forgivePasswordGuesses(tx, email);
}

function randomGroup(): string {
  return Array.from(
    { length: RECOVERY_GROUP_LENGTH },
    () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)],
  ).join('');
}

/** Replaces any earlier code. Only its hash is kept, so it can be shown this once. */
export async function issueRecoveryCode(tx: Db, userId: string): Promise<string> {
  const code = Array.from({ length: RECOVERY_GROUPS }, randomGroup).join('-');
  await tx
    .updateTable('users')
    .set({ recoveryCodeHash: sha256(compactIdentifier(code)) })
    .where('id', '=', userId)
    .execute();
  return code;
}
