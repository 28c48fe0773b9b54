import { DURATION } from '#shared/constants.ts';
import type { Services } from './context.ts';
import { unlessCopy } from './features/backups/restored.ts';
import { backUpWhenDue } from './features/backups/schedule.ts';
import { collectDueInvoices } from './features/cards/collecting.ts';
import { pollStripe } from './features/cards/polling.ts';
import { runWaitingExports } from './features/exports/runner.ts';
import { deliverDueEvents } from './features/hubspot/delivery.ts';
import { runDueJobs } from './features/jobs/runner.ts';
import { deliverDueMail } from './features/mail/delivery.ts';
import { tellLateHolders } from './features/recalls/late-holders.ts';

const CHORES = [
  { run: tellLateHolders, everyMs: 2 * DURATION.second },
  { run: unlessCopy(deliverDueMail), everyMs: 5 * DURATION.second },
  { run: unlessCopy(deliverDueEvents), everyMs: 5 * DURATION.second },
  { run: unlessCopy(pollStripe), everyMs: 5 * DURATION.second },
  { run: unlessCopy(collectDueInvoices), everyMs: DURATION.minute },
  {
    run: ({ analyst }: Services, stopping: AbortSignal) => analyst.catchUp(stopping),
    everyMs: 10 * DURATION.second,
  },
  // Not among the jobs, which would wait behind a long one.
  { run: backUpWhenDue, everyMs: 5 * DURATION.second },
  { run: runDueJobs, everyMs: DURATION.minute },
  // Twice, so that one nurse's register does not wait behind the zip of a whole network.
  { run: runWaitingExports, everyMs: DURATION.second / 2 },
  { run: runWaitingExports, everyMs: DURATION.second / 2 },
];

/** Each chore finds its work in the database, so it catches up after the computer was off. Answers how to stop. */
export function startChores(services: Services, report: (error: unknown) => void): () => Promise<void> {
  const running = new Map<number, Promise<void>>();
  const stopping = new AbortController();
  const timers = CHORES.map(({ run, everyMs }, chore) => {
    const tick = (): void => {
      if (running.has(chore)) return;
      running.set(
        chore,
        run(services, stopping.signal)
          .catch(report)
          .finally(() => running.delete(chore)),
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
