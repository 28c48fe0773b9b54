import { constants } from 'node:fs';
import { access, mkdir, open, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';

/**
 * The bytes of uploaded files. Each is named by its id, so nothing that a user typed reaches a path.
 * Asking for one that is not there fails with the code ENOENT.
 */
export interface FileStore {
  write(id: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
  read(id: string): Promise<Uint8Array>;
  /** For what may be too large to hold. A range includes its end. */
  open(id: string, range?: { start: number; end: number }): Promise<Readable>;
  sizeOf(id: string): Promise<number>;
  remove(id: string): Promise<void>;
  /** Fails if the store is out of reach. */
  check(): Promise<void>;
}

export const FILES_FOLDER = 'files';

/** An id starts with its time and ends at random, so its end spreads the files evenly. */
export const relativePathOf = (id: string): string => `${FILES_FOLDER}/${id.slice(-2)}/${id}`;

export function openFileStore(dataFolder: string): FileStore {
  const pathOf = (id: string): string => join(dataFolder, relativePathOf(id));
  return {
    async write(id, content) {
      await mkdir(dirname(pathOf(id)), { recursive: true, mode: 0o700 });
      try {
        await writeFile(pathOf(id), content, { mode: 0o600, flush: true });
      } catch (error) {
        // The part that was written would take the last of a full disk from the database.
        await rm(pathOf(id), { force: true });
        throw error;
      }
    },
    read: (id) => readFile(pathOf(id)),
    open: async (id, range) => (await open(pathOf(id))).createReadStream(range),
    sizeOf: async (id) => (await stat(pathOf(id))).size,
    remove: (id) => rm(pathOf(id), { force: true }),
    check: () => access(dataFolder, constants.W_OK),
  };
}
