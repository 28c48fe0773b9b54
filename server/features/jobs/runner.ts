/** Scheduled work. Each job's next time is in the database, so one node runs it, and it catches up after a shutdown. */
import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import { analyseLargeTables } from '../../db/statistics.ts';
import { log } from '../../monitoring/log.ts';
import { pushToBooks } from '../accounting/pushing.ts';
import { remindPatients } from '../appointments/reminders.ts';
import { unlessCopy } from '../backups/restored.ts';
import { remindOfChecks } from '../compliance/reminders.ts';
import { readDueSources } from '../content-sources/copying.ts';
import { warnOfLapses } from '../credentials/warnings.ts';
import { removeOldExports } from '../exports/runner.ts';
import { removeUnusedFiles } from '../files/unused.ts';
import { collectRecentFees } from '../monthly-run/collecting.ts';
import { updateSalesTax } from '../sales-tax/looking-up.ts';
import { passOnMissedRequests } from '../scripts/asking.ts';
import { forgetExpiredRecords } from './tidying.ts';

/** How long a node has a job to itself, and the wait after a failure. */
const LEASE_MS = 10 * DURATION.minute;
const RENEWAL_MS = DURATION.minute;

export interface Job {
  name: string;
  description: string;
  everyMs: number;
  /** It may be cut off and run again, so it must find its own work and do each piece once. */
  run: (services: Services, stopping?: AbortSignal) => Promise<void>;
}

export const JOBS: Job[] = [
  {
    name: 'missed-requests',
    description: 'Pass unanswered script requests to the next doctor',
    // Less than the minute between two looks at this list, so that it is due at each.
    everyMs: DURATION.minute / 2,
    run: passOnMissedRequests,
  },
  {
    name: 'appointment-reminders',
    description: 'Remind patients of their appointments',
    everyMs: 10 * DURATION.minute,
    run: remindPatients,
  },
  {
    name: 'credential-warnings',
    description: 'Warn of credentials that are about to lapse',
    everyMs: DURATION.hour,
    run: warnOfLapses,
  },
  {
    name: 'compliance-reminders',
    description: 'Remind clinics of compliance that is due',
    everyMs: DURATION.hour,
    run: remindOfChecks,
  },
  {
    name: 'monthly-fees',
    description: 'Collect fees into upcoming invoices',
    everyMs: DURATION.hour,
    run: collectRecentFees,
  },
  {
    name: 'old-exports',
    description: 'Remove exports that are a day old',
    everyMs: DURATION.hour,
    run: removeOldExports,
  },
  {
    name: 'expired-records',
    description: 'Forget expired sign-ins, links and recordings',
    everyMs: DURATION.hour,
    run: forgetExpiredRecords,
  },
  {
    name: 'unused-files',
    description: 'Remove uploads that no record uses',
    everyMs: DURATION.day,
    run: removeUnusedFiles,
  },
  {
    name: 'statistics',
    description: "Keep the database's statistics up to date",
    everyMs: DURATION.hour,
    run: async ({ database, sqliteFolder }, stopping) => {
      if (sqliteFolder) await analyseLargeTables(database, stopping);
    },
  },
  {
    name: 'content-sources',
    description: 'Copy what is new in Prismic and Eventbrite',
    everyMs: DURATION.minute / 2,
    run: readDueSources,
  },
  {
    name: 'sales-tax',
    description: "Keep US clinics' sales tax rates up to date",
    everyMs: DURATION.minute / 2,
    run: updateSalesTax,
  },
  {
    name: 'accounting',
    description: 'Send invoices and payments to Xero and Sage',
    everyMs: DURATION.minute / 2,
    run: unlessCopy(pushToBooks),
  },
];

async function claim({ database, clock }: Services, name: string): Promise<boolean> {
  const now = clock();
  const dueAt = addMilliseconds(now, LEASE_MS);
  const claimed = await database.transact((tx) =>
    tx
      .insertInto('jobs')
      .values({ name, dueAt })
      .onConflict((clash) => clash.column('name').doUpdateSet({ dueAt }).where('jobs.dueAt', '<=', now))
      .returning('name')
      .executeTakeFirst(),
  );
  return claimed !== undefined;
}

/** Renews the lease until the run ends, so that another node does not start a long job a second time. */
async function holding({ database, clock }: Services, name: string, running: Promise<void>): Promise<void> {
  const renew = (): Promise<unknown> =>
    database
      .transact((tx) =>
        tx
          .updateTable('jobs')
          .set({ dueAt: addMilliseconds(clock(), LEASE_MS) })
          .where('name', '=', name)
          .execute(),
      )
      .catch((err: unknown) => log.warn({ job: name, err }, "A job's lease could not be renewed"));
  let renewing: Promise<unknown> = Promise.resolve();
  const timer = setInterval(() => {
    renewing = renewing.then(renew);
  }, RENEWAL_MS);
  try {
    await running;
  } finally {
    clearInterval(timer);
    await renewing;
  }
}

export async function runDueJobs(services: Services, stopping?: AbortSignal, jobs = JOBS): Promise<void> {
  const { database, clock } = services;
  for (const { name, everyMs, run } of jobs) {
    if (stopping?.aborted || !(await claim(services, name))) continue;
    const outcome = await holding(services, name, run(services, stopping)).then(
      () => ({ lastError: '', dueAt: addMilliseconds(clock(), everyMs) }),
      (error: unknown) => {
        log.error({ job: name, err: error }, 'A job failed');
        services.faults.report(error, `jobs/${name}`);
        return { lastError: String(error) };
      },
    );
    await database.transact((tx) =>
      tx
        .updateTable('jobs')
        .set({ ...outcome, lastRunAt: clock() })
        .where('name', '=', name)
        .execute(),
    );
    log.info({ job: name }, 'A job ran');
  }
}
