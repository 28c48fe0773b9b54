import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Services } from './context.ts';
import { deliverDueMail } from './features/mail/delivery.ts';

const IDEMPOTENCY_KEY_LIFE_MS = 30 * DURATION.day;

export async function forgetExpiredRecords({ database, clock }: Services): Promise<void> {
  const now = clock();
  await database.transact(async (tx) => {
    await tx.deleteFrom('sessions').where('expiresAt', '<', now).execute();
    await tx.deleteFrom('sessionTokens').where('expiresAt', '<', now).execute();
    await tx.deleteFrom('guessCounts').where('expiresAt', '<', now).execute();
    await tx
      .deleteFrom('idempotencyKeys')
      .where('createdAt', '<', addMilliseconds(now, -IDEMPOTENCY_KEY_LIFE_MS))
      .execute();
  });
}

const CHORES = [
  { run: deliverDueMail, everyMs: 5 * DURATION.second },
  { run: forgetExpiredRecords, everyMs: DURATION.hour },
];

/** Each chore finds its work in the database, so it catches up after the computer was off. Answers how to stop. */
export function startChores(services: Services, report: (error: unknown) => void): () => Promise<void> {
  const running = new Map<unknown, Promise<void>>();
  const stopping = new AbortController();
  const timers = CHORES.map(({ run, everyMs }) => {
    const tick = (): void => {
      if (running.has(run)) return;
      running.set(
        run,
        run(services, stopping.signal)
          .catch(report)
          .finally(() => running.delete(run)),
      );
    };
    tick();
    return setInterval(tick, everyMs);
  });

  return async () => {
    stopping.abort();
    for (const timer of timers) clearInterval(timer);
    await Promise.all(running.values());
  };
}
