import type { Person, Services } from '../context.ts';
import type { Db } from '../db/database.ts';
import { conflict, refuse } from '../refusal.ts';

const KEY_FORMAT = /^[\x21-\x7e]{1,200}$/;

interface Attempt {
  services: Services;
  actor: Person | undefined;
  idempotencyKey: string | undefined;
  /** What was asked. A key may be repeated only with the same. */
  request: unknown;
}

/**
 * Performs a command the first time that its key is seen, and repeats that answer afterwards.
 * A refused command rolls its key back too. A simultaneous repeat waits on the key's row.
 */
export async function onlyOnce(tx: Db, attempt: Attempt, perform: () => Promise<unknown>): Promise<unknown> {
  const { services, actor, idempotencyKey: key = '' } = attempt;
  if (!actor) throw new Error('An idempotent command needs a signed-in caller.');
  if (!KEY_FORMAT.test(key)) {
    throw refuse(
      400,
      'invalid',
      'Idempotency-Key: Send this header with a new unique value, such as a UUID.',
    );
  }

  const fingerprint = services.secrets.fingerprint(JSON.stringify(attempt.request));
  const claimed = await tx
    .insertInto('idempotencyKeys')
    .values({ userId: actor.id, key, fingerprint, createdAt: services.clock() })
    .onConflict((clash) => clash.doNothing())
    .returning('key')
    .executeTakeFirst();

  if (claimed) {
    const result = await perform();
    await tx
      .updateTable('idempotencyKeys')
      .set({ answer: JSON.stringify(result) })
      .where((row) => row.and({ userId: actor.id, key }))
      .execute();
    return result;
  }

  const earlier = await tx
    .selectFrom('idempotencyKeys')
    .select(['fingerprint', 'answer'])
    .where((row) => row.and({ userId: actor.id, key }))
    .executeTakeFirstOrThrow();
  if (earlier.fingerprint !== fingerprint || earlier.answer === null) {
    throw conflict(
      'key_reused',
      'An earlier try of this was saved, with different details. Check it before you save again.',
    );
  }
  return JSON.parse(earlier.answer);
}
