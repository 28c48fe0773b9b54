/** Runs in a worker, beside a server that is in use. */
import type Sqlite from 'better-sqlite3';
import { existsSync } from 'node:fs';
import { mkdir, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { VERSION } from '#shared/version.ts';
import { SQLITE_FILE } from '../../db/connections.ts';
import { isDamaged } from '../../db/sqlite.ts';
import { openSqliteReader } from '../../db/statements.ts';
import { relativePathOf } from '../../services/file-store.ts';
import { KEY_FILE, readDataKey } from '../../services/secrets.ts';
import { SHARING_FILE } from '../../services/sharing.ts';
import { LABEL_FILE, readArchive, writeArchive } from './archive.ts';
import { describeDiskProblem } from './disk-problems.ts';
import { type BackupOrder, type BackupOutcome, type Label, partialOf, STAGING } from './order.ts';

/** Every page in one step, which is one read of one moment and holds up no writer. */
const EVERY_PAGE = 0x7f_ff_ff_ff;

/** A file's row comes before its bytes, so one that no record names yet may be an upload that is still arriving. */
interface FileRow {
  id: string;
  size: number;
  isNamed: number;
}

function listFiles(copy: Sqlite.Database): FileRow[] {
  const namings = copy
    .prepare<[], string>(
      `select format('select "%w" from "%w"', key."from", owner.name)
      from sqlite_schema as owner, pragma_foreign_key_list(owner.name) as key
      where owner.type = 'table' and key."table" = 'files'`,
    )
    .pluck()
    .all();
  const named = namings.join(' union all ');
  return copy
    .prepare<[], FileRow>(`select id, size, id in (${named}) as isNamed from files where not is_discarded`)
    .all();
}

async function snapshot(dataFolder: string): Promise<FileRow[]> {
  const file = join(dataFolder, STAGING, SQLITE_FILE);
  const live = openSqliteReader(join(dataFolder, SQLITE_FILE));
  await live.backup(file, { progress: () => EVERY_PAGE }).finally(() => live.close());

  // Otherwise copies of a damaged database would, day by day, replace the sound ones.
  if (isDamaged(file)) throw new Error('The database is damaged. Restore the latest backup.');
  const copy = openSqliteReader(file);
  try {
    return listFiles(copy);
  } finally {
    copy.close();
  }
}

async function isWhole(dataFolder: string, { id, size }: FileRow): Promise<boolean> {
  const found = await stat(join(dataFolder, relativePathOf(id)), { throwIfNoEntry: false });
  return found?.size === size;
}

async function make({ dataFolder, path, passphrase, now }: BackupOrder): Promise<BackupOutcome> {
  const staging = join(dataFolder, STAGING);
  await mkdir(staging, { recursive: true, mode: 0o700 });
  const label: Label = { version: VERSION, createdAt: now };
  await writeFile(join(staging, LABEL_FILE), JSON.stringify(label));
  await writeFile(join(staging, KEY_FILE), readDataKey(dataFolder).toString('base64'), { mode: 0o600 });

  const paths = [LABEL_FILE, SQLITE_FILE, KEY_FILE].map((name) => `${STAGING}/${name}`);
  if (existsSync(join(dataFolder, SHARING_FILE))) paths.push(SHARING_FILE);
  let missingCount = 0;
  for (const file of await snapshot(dataFolder)) {
    if (await isWhole(dataFolder, file)) paths.push(relativePathOf(file.id));
    else if (file.isNamed) missingCount += 1;
  }

  const partial = partialOf(path);
  await writeArchive(partial, passphrase, { folder: dataFolder, staging: STAGING, paths });
  if ((await readArchive(partial, passphrase)).length !== paths.length)
    throw new Error('The backup did not read back as it was written.');
  await rename(partial, path);
  return { size: (await stat(path)).size, missingCount };
}

/** An error leaves a worker with its message and without its code, so it is put into words here. */
export function makeBackup(order: BackupOrder): Promise<BackupOutcome> {
  return make(order).catch((error: unknown) => Promise.reject(new Error(describeDiskProblem(error))));
}
