import type { Person, Services } from '../context.ts';
import type { Db } from '../db/database.ts';
import { conflict, refuse } from '../refusal.ts';

const KEY_FORMAT = /^[\x21-\x7e]{1,200}$/;

export interface Attempt {
  userId: string;
  key: string;
  /** Of what was asked. A key may be repeated only with the same. */
  fingerprint: string;
}

export function attemptOf(
  { secrets }: Services,
  actor: Person | undefined,
  key: string | undefined,
  request: unknown,
): Attempt {
  if (!actor) throw new Error('An idempotent command needs a signed-in caller.');
  if (!key || !KEY_FORMAT.test(key)) {
    throw refuse(
      400,
      'invalid',
      'Idempotency-Key: Send this header with a new unique value, such as a UUID.',
    );
  }
  return { userId: actor.id, key, fingerprint: secrets.fingerprint(JSON.stringify(request)) };
}

export async function earlierAnswer(
  db: Db,
  { userId, key, fingerprint }: Attempt,
): Promise<{ data: unknown } | undefined> {
  const earlier = await db
    .selectFrom('idempotencyKeys')
    .select(['fingerprint', 'answer'])
    .where((row) => row.and({ userId, key }))
    .executeTakeFirst();
  if (!earlier) return undefined;
  if (earlier.fingerprint !== fingerprint || earlier.answer === null) {
    throw conflict(
      'key_reused',
      'An earlier try of this was saved, with different details. Check it before you save again.',
    );
  }
  return { data: JSON.parse(earlier.answer) };
}

/**
 * Performs a command the first time that its key is seen, and repeats that answer afterwards.
 * A refused command rolls its key back too. A simultaneous repeat waits on the key's row.
 */
export async function onlyOnce(
  tx: Db,
  attempt: Attempt,
  now: string,
  perform: () => Promise<unknown>,
): Promise<unknown> {
  const claimed = await tx
    .insertInto('idempotencyKeys')
    .values({ ...attempt, createdAt: now })
    .onConflict((clash) => clash.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (!claimed) return (await earlierAnswer(tx, attempt))?.data;

  const result = await perform();
  await tx
    .updateTable('idempotencyKeys')
    .set({ answer: JSON.stringify(result) })
    .where((row) => row.and(attempt))
    .execute();
  return result;
}
