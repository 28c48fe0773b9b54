import { createHash } from 'node:crypto';
import { glob } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { countOf } from '#shared/values/text.ts';
import { SQLITE_FILE } from '../db/connections.ts';
import { openDatabase } from '../db/database.ts';
import { copyDatabase, markAsMoved, requireUnused } from '../db/moving.ts';
import { isInUse } from '../db/sqlite.ts';
import { requireOwnKey } from '../features/installation/data-key.ts';
import { requireOwnFiles } from '../features/installation/own-files.ts';
import { chooseFileStore, closeServices } from '../server.ts';
import { FILES_FOLDER, type FileStore } from '../services/file-store.ts';
import { chooseBucket, chooseDatabase, chooseDataFolder, type Flags, openExisting } from './flags.ts';

async function digestOf(files: FileStore, id: string): Promise<string> {
  const digest = createHash('sha256');
  for await (const chunk of await files.open(id)) digest.update(chunk);
  return digest.digest('hex');
}

/** Answers how many it copied. The originals stay. */
async function copyFiles(dataFolder: string, from: FileStore, to: FileStore): Promise<number> {
  let count = 0;
  for await (const path of glob(`${FILES_FOLDER}/*/*`, { cwd: dataFolder })) {
    const id = basename(path);
    await to.write(id, await from.open(id));
    if ((await digestOf(from, id)) !== (await digestOf(to, id)))
      throw new Error(`The file ${path} did not read back as it was written, so nothing was moved.`);
    count += 1;
  }
  return count;
}

export async function moveToPostgres(flags: Flags): Promise<void> {
  const [dataFolder, databaseUrl] = [chooseDataFolder(flags), chooseDatabase(flags)];
  if (!databaseUrl) throw new Error('Name an empty PostgreSQL database with --database-url.');
  const bucket = chooseBucket(flags);
  if (isInUse(join(dataFolder, SQLITE_FILE))) throw new Error('Viridian is using this data. Stop it first.');

  await using opened = new AsyncDisposableStack();
  const source = opened.adopt(await openExisting(dataFolder, undefined), closeServices);
  await requireOwnKey(source);
  const files = await chooseFileStore(dataFolder, bucket);
  const database = opened.adopt(await openDatabase(dataFolder, databaseUrl), (target) => target.close());
  await requireUnused(database.read);

  // The files go first, so that a failure among them leaves the database empty for another try.
  const fileCount = bucket ? await copyFiles(dataFolder, source.files, files) : 0;
  const rowCount = await copyDatabase(source.database, database);
  markAsMoved(dataFolder);
  await requireOwnFiles({ database, files });

  const moved = [countOf(rowCount, 'row'), ...(bucket ? [countOf(fileCount, 'file')] : [])];
  console.log(`Moved ${moved.join(' and ')}, and read each back as it was written.`);
  console.log(
    bucket
      ? `From now on, serve with this database and bucket, and with the data key of ${dataFolder} in VIRIDIAN_KEY.`
      : `From now on, serve with --database-url and --data ${dataFolder}, which keeps the files and the key.`,
  );
}
