import { ASKING, DURATION, GUESSING } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { countOf } from '#shared/values/text.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { refuse } from '../../refusal.ts';
import { sha256 } from '../../services/secrets.ts';

export interface Guesser {
  services: Services;
  address: string;
}

const ASKED = 'asked';

const subjectOf = (target: string): string => `target:${sha256(target)}`;

async function countGuess(tx: Db, subject: string, limit: number, now: string): Promise<void> {
  await tx.deleteFrom('guessCounts').where('subject', '=', subject).where('expiresAt', '<=', now).execute();
  const { guesses, expiresAt } = await tx
    .insertInto('guessCounts')
    .values({ subject, guesses: 1, expiresAt: addMilliseconds(now, GUESSING.windowMs) })
    .onConflict((clash) =>
      clash.column('subject').doUpdateSet((row) => ({ guesses: row('guessCounts.guesses', '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();

  if (guesses > limit) {
    const minutes = Math.ceil((Date.parse(expiresAt) - Date.parse(now)) / DURATION.minute);
    throw refuse(
      429,
      'too_many_guesses',
      `Too many ${subject.startsWith(ASKED) ? 'requests' : 'failed attempts'}. Try again in ${countOf(minutes, 'minute')}.`,
    );
  }
}

async function forgive(tx: Db, target: string): Promise<void> {
  await tx.deleteFrom('guessCounts').where('subject', '=', subjectOf(target)).execute();
}

async function countAndCheck<Match>(
  { services: { database, clock }, address }: Guesser,
  target: string,
  check: () => Promise<Match | undefined>,
): Promise<Match | undefined> {
  const fromAddress = `address:${address}`;
  await database.transact(async (tx) => {
    await countGuess(tx, fromAddress, GUESSING.perAddress, clock());
    await countGuess(tx, subjectOf(target), GUESSING.perAccount, clock());
  });

  const match = await check();
  if (match === undefined) return undefined;

  await database.transact(async (tx) => {
    await tx
      .updateTable('guessCounts')
      .set((row) => ({ guesses: row('guesses', '-', 1) }))
      .where('subject', '=', fromAddress)
      .execute();
    await forgive(tx, target);
  });
  return match;
}

/** The last check of each target that is still running in this process. */
const turns = new Map<string, Promise<unknown>>();

/**
 * Limits guesses at one secret, and from one address. A guess is counted before it is checked, in a
 * transaction of its own, so neither a rollback nor a burst of parallel guesses escapes the count.
 * Checks of one secret take turns, so that right answers arriving together do not use up the limit.
 */
export async function throttled<Match>(
  guesser: Guesser,
  target: string,
  check: () => Promise<Match | undefined>,
): Promise<Match | undefined> {
  const turn = Promise.allSettled([turns.get(target)]).then(() => countAndCheck(guesser, target, check));
  turns.set(target, turn);
  try {
    return await turn;
  } finally {
    if (turns.get(target) === turn) turns.delete(target);
  }
}

/** Limits public requests from one network address, and the mail that they can send to any one person. */
export function ration({ services: { database, clock }, address }: Guesser, email?: string): Promise<void> {
  return database.transact(async (tx) => {
    await countGuess(tx, `${ASKED} from:${address}`, ASKING.perAddress, clock());
    if (email) await countGuess(tx, `${ASKED} about:${sha256(email)}`, ASKING.perEmail, clock());
  });
}

export const passwordOf = (email: string): string => `password ${email}`;

/** Guesses at an old password say nothing about its replacement. */
export function forgivePasswordGuesses(tx: Db, email: string): Promise<void> {
  return forgive(tx, passwordOf(email));
}
