import { realpath, rm, stat, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import {
  type Backup,
  type Backups,
  confirmRestore,
  getBackups,
  saveBackupPlan,
  startBackup,
  stopBackups,
} from '#shared/backups/contract.ts';
import type { Services } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, invalid } from '../../refusal.ts';
import { describeDiskProblem } from './disk-problems.ts';
import { askForBackup, backupPlan, readBackupWarning } from './plan.ts';
import { isUnconfirmedCopy, setUnconfirmedCopy } from './restored.ts';

/** A backup holds every record and the key to every secret. */
const access = holding('Settings', 'Admins');

async function readBackups(root: Db, services: Services): Promise<Backups> {
  const plan = await backupPlan.find(root, services.secrets);
  return {
    isAvailable: services.sqliteFolder !== undefined,
    isUnconfirmedCopy: await isUnconfirmedCopy(root),
    plan: plan ? { ...plan, hasPassphrase: plan.passphrase !== '' } : null,
    warning: await readBackupWarning(root, services),
    backups: await root
      .selectFrom('backups')
      .selectAll()
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .execute(),
  };
}

async function asOnDisk(backup: Backup): Promise<Backup> {
  if (backup.status !== 'done') return backup;
  const found = await stat(backup.path).catch(() => undefined);
  return found?.size === backup.size
    ? backup
    : { ...backup, status: 'failed', problem: `${backup.path} is not there now.` };
}

/** Answers its real path. It is never made here, or backups would go on unseen while their drive was unplugged. */
async function usableFolder(typed: string, dataFolder: string | undefined): Promise<string> {
  if (!isAbsolute(typed)) throw invalid({ folder: "Enter the folder's whole path." });
  function refuse(error: unknown): never {
    throw invalid({ folder: describeDiskProblem(error) });
  }
  const folder = await realpath(typed).catch(refuse);
  const within = dataFolder && relative(await realpath(dataFolder), folder);
  if (within !== undefined && within.split(sep)[0] !== '..' && !isAbsolute(within))
    throw invalid({ folder: 'Choose a folder outside the data folder, on another disk if you can.' });
  const trial = join(folder, `.viridian-${newId()}`);
  await writeFile(trial, '').catch(refuse);
  await rm(trial);
  return folder;
}

export const backupHandlers: Handler[] = [
  handleQuery(getBackups, {
    access,
    async run({ db, services }) {
      const state = await readBackups(db, services);
      return { ...state, backups: await Promise.all(state.backups.map(asOnDisk)) };
    },
  }),

  handleCommand(confirmRestore, {
    access,
    async run({ root, services }) {
      await setUnconfirmedCopy(root, false);
      return readBackups(root, services);
    },
    audit: () => ({ summary: 'Confirmed that the restored data is the real installation' }),
  }),

  handleCommand(saveBackupPlan, {
    access,
    prepare: ({ input, services }) => usableFolder(input.folder, services.sqliteFolder),
    async run(context, folder) {
      const { root, input, services } = context;
      const saved = await backupPlan.find(root, services.secrets);
      const passphrase = input.hasPassphrase ? input.passphrase || saved?.passphrase : '';
      if (input.hasPassphrase && !passphrase) throw invalid({ passphrase: 'This is required.' });
      await backupPlan.keep(root, services.secrets, {
        folder,
        keep: input.keep,
        passphrase: passphrase ?? '',
      });
      await askForBackup(context);
      return readBackups(root, services);
    },
    audit: ({ input }, _, folder) => ({
      summary: `Set backups to go to ${folder}, ${input.hasPassphrase ? 'with a' : 'with no'} passphrase`,
    }),
  }),

  handleCommand(stopBackups, {
    access,
    async run({ root, services }) {
      await backupPlan.remove(root);
      await root.deleteFrom('backups').where('status', '=', 'waiting').execute();
      return readBackups(root, services);
    },
    audit: () => ({ summary: 'Switched backups off' }),
  }),

  handleCommand(startBackup, {
    access,
    async run(context) {
      if (!(await backupPlan.find(context.root, context.services.secrets)))
        throw conflict('no_folder', 'Choose a folder for backups first.');
      return { id: await askForBackup(context) };
    },
    audit: () => ({ summary: 'Asked for a backup' }),
  }),
];
