import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Selectable } from 'kysely';
import { DURATION } from '#shared/constants.ts';
import { countOf } from '#shared/values/text.ts';
import type { Services } from '../../context.ts';
import type { Tables } from '../../db/tables/index.ts';
import { describeDiskProblem } from './disk-problems.ts';
import { partialOf, STAGING } from './order.ts';
import { askForBackup, backupPlan, type Plan, readHistory } from './plan.ts';

type Row = Selectable<Tables['backups']>;

const WAITS = { done: DURATION.day, failed: DURATION.hour / 2, waiting: 0, running: 0 };
/** The tail of an id is random, so two installations can share a folder. */
const ID_TAIL = 6;

const readBackups = ({ database, clock }: Services): Promise<Row[]> => readHistory(database.read, clock());

async function change({ database }: Services, id: string, columns: Partial<Row>): Promise<void> {
  await database.transact((tx) => tx.updateTable('backups').set(columns).where('id', '=', id).execute());
}

/** It deletes only files that it made itself, and leaves those in a folder that is no longer the chosen one. */
async function forgetOld(services: Services, { folder, keep }: Pick<Plan, 'folder' | 'keep'>): Promise<void> {
  const rows = await readBackups(services);
  const made = rows.filter(({ status, path }) => status === 'done' && dirname(path) === folder);
  // The last one before each loss may hold the only copy of a file.
  const isLastOfItsKind = (row: Row): boolean => made.find(({ problem }) => problem === row.problem) === row;
  const old = [
    ...made.slice(keep).filter((row) => !isLastOfItsKind(row)),
    ...rows.slice(1).filter(({ status }) => status === 'failed'),
  ];
  for (const { id, status, path } of old) {
    if (status === 'done') await rm(path, { force: true });
    await services.database.transact((tx) => tx.deleteFrom('backups').where('id', '=', id).execute());
  }
}

/** One that the last run of the server left unfinished is begun again. */
async function takeDue(services: Services): Promise<Pick<Row, 'id' | 'path'> | undefined> {
  const rows = await readBackups(services);
  const unfinished = rows.findLast(({ status }) => status === 'waiting' || status === 'running');
  if (unfinished) return unfinished;
  const [latest] = rows;
  const now = services.clock();
  if (latest && Date.parse(now) - Date.parse(latest.createdAt) < WAITS[latest.status]) return undefined;
  return { id: await services.database.transact((root) => askForBackup({ root, now })), path: '' };
}

async function removeScraps(dataFolder: string, path: string): Promise<void> {
  // The backup's disk may have gone, and the outcome that says so must still be recorded.
  await Promise.allSettled([
    rm(join(dataFolder, STAGING), { recursive: true, force: true }),
    ...(path ? [rm(partialOf(path), { force: true })] : []),
  ]);
}

export async function backUpWhenDue(services: Services, stopping?: AbortSignal): Promise<void> {
  const { sqliteFolder: dataFolder, database, secrets, documents, clock } = services;
  const plan = dataFolder && (await backupPlan.find(database.read, secrets));
  const due = plan && (await takeDue(services));
  if (!dataFolder || !plan || !due) return;

  const now = clock();
  const { folder, passphrase } = plan;
  const stamp = now.slice(0, 16).replaceAll(':', '');
  const path = join(folder, `viridian-${stamp}Z-${due.id.slice(-ID_TAIL)}.tar.gz${passphrase && '.age'}`);
  await removeScraps(dataFolder, due.path);
  await change(services, due.id, { status: 'running', path, createdAt: now });

  const outcome = await documents.makeBackup({ dataFolder, path, passphrase, now }, stopping).then(
    ({ size, missingCount }): Partial<Row> => ({
      status: 'done',
      size,
      problem: missingCount > 0 ? `The data folder has lost ${countOf(missingCount, 'uploaded file')}.` : '',
    }),
    (error: unknown): Partial<Row> =>
      stopping?.aborted ? { status: 'waiting' } : { status: 'failed', problem: describeDiskProblem(error) },
  );
  await removeScraps(dataFolder, path);
  await change(services, due.id, outcome);
  await forgetOld(services, outcome.status === 'done' ? plan : { folder, keep: Infinity });
}
