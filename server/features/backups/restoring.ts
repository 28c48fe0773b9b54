import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../../context.ts';
import { SQLITE_FILE } from '../../db/connections.ts';
import { requireNotMoved } from '../../db/moving.ts';
import { isDamaged, isInUse } from '../../db/sqlite.ts';
import { closeServices, openServices } from '../../server.ts';
import { requireOwnKey } from '../installation/data-key.ts';
import { BadBackup, LABEL_FILE, readArchive } from './archive.ts';
import { describeDiskProblem } from './disk-problems.ts';
import { Label } from './order.ts';
import { quieten } from './quieting.ts';
import { finishRestore, STAGES } from './swapping.ts';

interface Restore {
  file: string;
  passphrase: string;
  dataFolder: string;
  clock?: Clock;
}

/** Opens it as the server would, which also refuses a newer version's data and brings an older one's up to date. */
async function unpackAndCheck({ file, passphrase, clock }: Restore, folder: string): Promise<Label> {
  await readArchive(file, passphrase, folder);
  if (isDamaged(join(folder, SQLITE_FILE)))
    throw new BadBackup('The database in this backup is damaged. Try an earlier one.');
  const label = Label.parse(JSON.parse(await readFile(join(folder, LABEL_FILE), 'utf8')));
  const services = await openServices({ dataFolder: folder, clock });
  try {
    await requireOwnKey(services);
    await quieten(services, label);
  } finally {
    await closeServices(services);
  }
  return label;
}

function requireStopped(dataFolder: string): void {
  if (isInUse(join(dataFolder, SQLITE_FILE)))
    throw new BadBackup('Viridian is using this data. Stop it first.');
}

/** Changes nothing until the whole backup has been read and found sound. It throws words that can be shown. */
export async function restoreBackup(restore: Restore): Promise<Label & { setAside: string | undefined }> {
  const { dataFolder } = restore;
  const unpacking = join(dataFolder, STAGES.unpacking);
  try {
    requireNotMoved(dataFolder);
    requireStopped(dataFolder);
    finishRestore(dataFolder);
    await rm(unpacking, { recursive: true, force: true });
    await mkdir(unpacking, { recursive: true, mode: 0o700 });
    const label = await unpackAndCheck(restore, unpacking);
    requireStopped(dataFolder);
    await rename(unpacking, join(dataFolder, STAGES.checked));
    return { ...label, setAside: finishRestore(dataFolder) };
  } catch (error) {
    await Promise.allSettled([rm(unpacking, { recursive: true, force: true })]);
    throw new Error(describeDiskProblem(error), { cause: error });
  }
}
