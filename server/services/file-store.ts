import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The bytes of uploaded files. Each is named by its id, so nothing that a user typed reaches a path. */
export interface FileStore {
  write(id: string, bytes: Uint8Array): Promise<void>;
  read(id: string): Promise<Uint8Array>;
  remove(id: string): Promise<void>;
}

export function openFileStore(dataFolder: string): FileStore {
  // An id starts with its time and ends at random, so its end spreads the files evenly.
  const folderOf = (id: string): string => join(dataFolder, 'files', id.slice(-2));
  return {
    async write(id, bytes) {
      await mkdir(folderOf(id), { recursive: true, mode: 0o700 });
      await writeFile(join(folderOf(id), id), bytes, { mode: 0o600, flush: true });
    },
    read: (id) => readFile(join(folderOf(id), id)),
    remove: (id) => rm(join(folderOf(id), id), { force: true }),
  };
}
