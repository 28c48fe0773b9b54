/** Time-based codes from an authenticator app (RFC 6238), and single-use recovery codes. */
import { Secret, TOTP } from 'otpauth';
import { PRODUCT_NAME, TWO_STEP } from '#shared/constants.ts';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import { invalid, type Refusal, refuse } from '../../refusal.ts';
import { sha256 } from '../../services/secrets.ts';
import { randomCode } from '../auth/credentials.ts';
import { type Guesser, throttled } from '../auth/guessing.ts';

const RECOVERY_CODE_GROUPS = 3;

export type SecondStep = { step: number } | { recoveryHash: string };

export const wrongCode = (): Refusal =>
  invalid({ code: 'This code is wrong or has been used. Enter the next one.' });

export function newKey(email: string): { key: string; uri: string } {
  const secret = new Secret();
  return { key: secret.base32, uri: new TOTP({ issuer: PRODUCT_NAME, label: email, secret }).toString() };
}

/** The step that a code belongs to, if it is near enough to now. */
export function stepOf(key: string, code: string, now: string): number | undefined {
  const token = compactIdentifier(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const [totp, timestamp] = [new TOTP({ secret: key }), Date.parse(now)];
  const drift = totp.validate({ token, timestamp, window: TWO_STEP.stepsEitherSide });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

export function hasTwoStep(db: Db, userId: string): Promise<boolean> {
  return hasRows(db.selectFrom('twoStepKeys').where((key) => key.and({ userId, isConfirmed: true })));
}

/** Undefined for someone who has no second step. It belongs in `prepare`; `spendSecondStep` then uses it up. */
export async function checkSecondStep(
  guesser: Guesser,
  userId: string,
  code: string,
): Promise<SecondStep | undefined> {
  const { database, secrets, clock } = guesser.services;
  const key = await database.read
    .selectFrom('twoStepKeys')
    .selectAll()
    .where((row) => row.and({ userId, isConfirmed: true }))
    .executeTakeFirst();
  if (!key) return undefined;
  if (code === '') throw refuse(403, 'two_step_needed', 'Enter the code from your authenticator app.');

  const secondStep = await throttled<SecondStep>(guesser, `second step ${userId}`, async () => {
    const step = stepOf(secrets.decrypt(key.encryptedKey), code, clock());
    if (step !== undefined) return step > key.lastStep ? { step } : undefined;
    const hash = sha256(compactIdentifier(code));
    const isUnused = await hasRows(
      database.read.selectFrom('twoStepCodes').where((row) => row.and({ userId, hash })),
    );
    return isUnused ? { recoveryHash: hash } : undefined;
  });
  if (!secondStep) throw wrongCode();
  return secondStep;
}

export async function spendSecondStep(root: Db, userId: string, secondStep: SecondStep): Promise<void> {
  const spent =
    'step' in secondStep
      ? await root
          .updateTable('twoStepKeys')
          .set({ lastStep: secondStep.step })
          .where('userId', '=', userId)
          .where('lastStep', '<', secondStep.step)
          .returning('userId')
          .executeTakeFirst()
      : await root
          .deleteFrom('twoStepCodes')
          .where((row) => row.and({ userId, hash: secondStep.recoveryHash }))
          .returning('userId')
          .executeTakeFirst();
  if (!spent) throw wrongCode();
}

export async function issueTwoStepCodes(root: Db, userId: string): Promise<string[]> {
  const codes = Array.from({ length: TWO_STEP.recoveryCodes }, () => randomCode(RECOVERY_CODE_GROUPS));
  await root.deleteFrom('twoStepCodes').where('userId', '=', userId).execute();
  await root
    .insertInto('twoStepCodes')
    .values(codes.map(({ hash }) => ({ userId, hash })))
    .execute();
  return codes.map(({ code }) => code);
}

export async function stopTwoStepFor(root: Db, userId: string): Promise<void> {
  await root.deleteFrom('twoStepKeys').where('userId', '=', userId).execute();
}
