/** An export's state is in the database, so any node can take it, and another takes it if that one dies. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Selectable, Updateable } from 'kysely';
import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import { errorCode } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { Refusal } from '../../refusal.ts';
import { makeExport } from './making.ts';
import { ExportRequest } from './requests.ts';

type Job = Selectable<Tables['exports']>;

const HEARTBEAT_MS = 300;
/** An export that has not been touched for this long has lost its node. */
const SILENCE_MS = 30 * DURATION.second;
const MOST_ATTEMPTS = 3;

const FAILED = 'The file could not be made. Try again, and tell your administrator if it fails twice.';
const TOO_LARGE = 'This is too much for one file. Choose a shorter range.';

function explain(error: unknown): string {
  if (error instanceof Refusal && error.body.code === 'files_unavailable') return error.message;
  return errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? TOO_LARGE : FAILED;
}

/** Each attempt has a file of its own, so that one which was given up for dead cannot spoil another's. */
export const storedNameOf = ({ id, attempt }: Pick<Job, 'id' | 'attempt'>): string => `${attempt}-${id}`;

/** False once the export has been cancelled, or taken by someone else. */
async function touch(
  { database, clock }: Services,
  { id, attempt, status }: Job,
  changes: Updateable<Tables['exports']>,
): Promise<boolean> {
  const { numUpdatedRows } = await database.transact((tx) =>
    tx
      .updateTable('exports')
      .set({ ...changes, touchedAt: clock() })
      .where((row) => row.and({ id, attempt, status }))
      .executeTakeFirstOrThrow(),
  );
  return numUpdatedRows > 0n;
}

async function claim(services: Services): Promise<Job | undefined> {
  const silent = addMilliseconds(services.clock(), -SILENCE_MS);
  const due = await services.database.read
    .selectFrom('exports')
    .selectAll()
    .where((row) =>
      row('status', '=', 'waiting').or(row('status', '=', 'running').and('touchedAt', '<', silent)),
    )
    .orderBy('id')
    .execute();
  for (const job of due) {
    const taken = { status: 'running', attempt: job.attempt + 1, percentage: 0 } as const;
    if (job.attempt >= MOST_ATTEMPTS) await touch(services, job, { status: 'failed', problem: FAILED });
    else if (await touch(services, job, taken)) return { ...job, ...taken };
  }
  return undefined;
}

async function make(services: Services, job: Job, stopping?: AbortSignal): Promise<void> {
  const cancelling = new AbortController();
  const signal = AbortSignal.any([cancelling.signal, ...(stopping ? [stopping] : [])]);
  let percentage = 0;
  const report = (fraction: number): void => {
    percentage = Math.min(99, Math.floor(fraction * 100));
  };
  const making = (async () => {
    const file = await makeExport(services, ExportRequest.parse(JSON.parse(job.request)), { signal, report });
    await services.files.write(storedNameOf(job), file.bytes);
    return file.name;
  })();

  const ended = Promise.allSettled([making]);
  while (!(await Promise.race([ended, pause(HEARTBEAT_MS)])))
    if (!(await touch(services, job, { percentage }))) cancelling.abort();

  const [outcome] = await ended;
  const isMade = outcome.status === 'fulfilled';
  if (isMade && (await touch(services, job, { status: 'ready', percentage: 100, fileName: outcome.value })))
    return;

  const hasFailed = !isMade && !signal.aborted;
  // Before the file is removed, since the store may be what failed.
  await touch(
    services,
    job,
    hasFailed ? { status: 'failed', problem: explain(outcome.reason) } : { status: 'waiting' },
  );
  await services.files.remove(storedNameOf(job));
  if (hasFailed) throw outcome.reason;
}

export async function runWaitingExports(services: Services, stopping?: AbortSignal): Promise<void> {
  for (;;) {
    const job = stopping?.aborted ? undefined : await claim(services);
    if (!job) return;
    await make(services, job, stopping);
  }
}

/** They name patients, so they are not kept. */
export async function removeOldExports({ database, files, clock }: Services): Promise<void> {
  const old = await database.read
    .selectFrom('exports')
    .select(['id', 'attempt'])
    .where('touchedAt', '<', addMilliseconds(clock(), -DURATION.day))
    .execute();
  for (const { id, attempt: last } of old) {
    for (let attempt = 1; attempt <= last; attempt++) await files.remove(storedNameOf({ id, attempt }));
    await database.transact((tx) => tx.deleteFrom('exports').where('id', '=', id).execute());
  }
}
