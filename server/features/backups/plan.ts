import type { Selectable } from 'kysely';
import { z } from 'zod';
import { BACKUPS, DURATION } from '#shared/constants.ts';
import { countOf } from '#shared/values/text.ts';
import type { RootChange, Services } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { readInstallation } from '../installation/installation.ts';
import { sealedSetting } from '../settings/sealed.ts';
import { isUnconfirmedCopy } from './restored.ts';

const Plan = z.object({ folder: z.string(), keep: z.int(), passphrase: z.string() });
export type Plan = z.infer<typeof Plan>;

export const backupPlan = sealedSetting('backups', Plan);

/** Newest first. One that is dated in the future was made under a wrong clock, and waits there uncounted. */
export function readHistory(root: Db, now: string): Promise<Selectable<Tables['backups']>[]> {
  return root
    .selectFrom('backups')
    .selectAll()
    .where('createdAt', '<=', now)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

/** Asking twice makes one. */
export async function askForBackup({ root, now }: RootChange): Promise<string> {
  const waiting = await root
    .selectFrom('backups')
    .select('id')
    .where('status', '=', 'waiting')
    .executeTakeFirst();
  const id = waiting?.id ?? newId();
  await root
    .insertInto('backups')
    .values({ id, status: 'waiting', createdAt: now })
    .onConflict((clash) => clash.column('id').doUpdateSet({ createdAt: now }))
    .execute();
  return id;
}

/** Empty while all is well. */
export async function readBackupWarning(
  root: Db,
  { secrets, clock, sqliteFolder }: Services,
): Promise<string> {
  if (await isUnconfirmedCopy(root)) return 'This is a restored copy, and it sends nothing yet';
  if (!sqliteFolder || (await readInstallation(root)).isDemo) return '';
  if (!(await backupPlan.find(root, secrets))) return 'Nothing is being backed up';
  const finished = (await readHistory(root, clock())).filter(
    ({ status }) => status === 'done' || status === 'failed',
  );
  const latest = finished.find(({ status }) => status === 'done');
  const days = latest ? Math.floor((Date.parse(clock()) - Date.parse(latest.createdAt)) / DURATION.day) : 0;
  if (days >= BACKUPS.oldAfterDays) return `The last backup is ${countOf(days, 'day')} old`;
  if (finished[0]?.status === 'failed') return 'The last backup failed';
  return latest?.problem ? 'The last backup lacks some files' : '';
}
