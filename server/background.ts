import { DURATION } from '#shared/constants.ts';
import type { Services } from './context.ts';
import { runDueJobs } from './features/jobs/runner.ts';
import { deliverDueMail } from './features/mail/delivery.ts';

const CHORES = [
  { run: deliverDueMail, everyMs: 5 * DURATION.second },
  { run: runDueJobs, everyMs: DURATION.minute },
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
