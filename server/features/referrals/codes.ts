import { randomInt } from 'node:crypto';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import type { Db } from '../../db/database.ts';
import { invalid } from '../../refusal.ts';

/** Without the letters and digits that are mistaken for one another, since a code may be read out. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 10;

export async function giveReferralCode(tx: Db, userId: string): Promise<void> {
  const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  await tx
    .insertInto('referralCodes')
    .values({ userId, code })
    .onConflict((clash) => clash.column('userId').doNothing())
    .execute();
}

/** Null for an applicant whom nobody sent. */
export async function referrerOf(root: Db, code: string): Promise<string | null> {
  if (code === '') return null;
  const referrer = await root
    .selectFrom('referralCodes')
    .select('userId')
    .where('code', '=', compactIdentifier(code))
    .executeTakeFirst();
  if (!referrer) throw invalid({ referralCode: 'Nobody has this code. Check it, or leave it empty.' });
  return referrer.userId;
}
