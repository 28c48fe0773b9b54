/**
 * A backup is a gzipped tar of the data folder, encrypted with age when it has a passphrase.
 * Both are open formats, so it can be read without Viridian.
 */
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Decrypter, Encrypter } from 'age-encryption';
import { create, entries } from 'tar';
import { SQLITE_FILE } from '../../db/connections.ts';
import { errorCode } from '../../db/database.ts';
import { KEY_FILE } from '../../services/secrets.ts';
import { SHARING_FILE } from '../../services/sharing.ts';

const AGE_HEADER = 'age-encryption.org/';
const STORED_FILE = /^files\/[\da-f]{2}\/[\da-f-]{36}$/;

export const LABEL_FILE = 'backup.json';

/** Something that the person who is restoring can understand. */
export class BadBackup extends Error {}

const DAMAGED = 'This is not a Viridian backup, or it is damaged or incomplete. Try an earlier one.';

type Chunks = AsyncIterable<Uint8Array>;

function webStreamOf(chunks: Chunks): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await iterator.next();
      return done ? controller.close() : controller.enqueue(value);
    },
    async cancel() {
      await iterator.return?.();
    },
  });
}

/** A passphrase is the same however a keyboard composes its accents. */
const normalised = (passphrase: string): string => passphrase.normalize('NFC');

async function* locked(chunks: Chunks, passphrase: string): Chunks {
  if (passphrase === '') return yield* chunks;
  const encrypter = new Encrypter();
  encrypter.setPassphrase(normalised(passphrase));
  return yield* await encrypter.encrypt(webStreamOf(chunks));
}

async function isLocked(file: string): Promise<boolean> {
  await using handle = await open(file);
  const { buffer } = await handle.read({ buffer: Buffer.alloc(AGE_HEADER.length) });
  return buffer.toString() === AGE_HEADER;
}

async function unlocked(file: string, passphrase: string): Promise<Chunks> {
  if (!(await isLocked(file))) return createReadStream(file);
  if (passphrase === '') throw new BadBackup('This backup is locked. Enter its passphrase.');
  const decrypter = new Decrypter();
  decrypter.addPassphrase(normalised(passphrase));
  const content = createReadStream(file);
  return decrypter.decrypt(webStreamOf(content)).catch(() => {
    content.destroy();
    throw new BadBackup('This passphrase does not open the backup.');
  });
}

/** `paths` are below `folder`. Those below `staging` are stored as if they were not. */
export async function writeArchive(
  file: string,
  passphrase: string,
  { folder, staging, paths }: { folder: string; staging: string; paths: string[] },
): Promise<void> {
  const onWriteEntry = (entry: { path: string }): void => {
    if (entry.path.startsWith(`${staging}/`)) entry.path = entry.path.slice(staging.length + 1);
  };
  await pipeline(
    create({ cwd: folder, portable: true, strict: true, follow: true, onWriteEntry }, paths),
    // Photos and videos do not shrink, and the database shrinks most at the first level.
    createGzip({ level: 1 }),
    (chunks: Chunks) => locked(chunks, passphrase),
    createWriteStream(file, { mode: 0o600, flush: true }),
  );
}

const isOurs = (path: string): boolean =>
  [LABEL_FILE, SQLITE_FILE, KEY_FILE, SHARING_FILE].includes(path) || STORED_FILE.test(path);

async function unpack(chunks: Chunks, into: string | undefined): Promise<string[]> {
  const source = chunks[Symbol.asyncIterator]();
  const keptOpen = { [Symbol.asyncIterator]: () => ({ next: () => source.next() }) };
  const paths: string[] = [];
  for await (const { path, type, body } of entries(keptOpen, { strict: true })) {
    if (type !== 'File' || !isOurs(path)) throw new BadBackup(DAMAGED);
    paths.push(path);
    if (into === undefined) continue;
    await mkdir(dirname(join(into, path)), { recursive: true, mode: 0o700 });
    await writeFile(join(into, path), body, { mode: 0o600, flush: true });
  }
  // The checksum comes after the last entry.
  while (!(await source.next()).done);
  return paths;
}

/** Reads all of it, and answers its paths. With a folder, it is unpacked there. */
export async function readArchive(file: string, passphrase: string, into?: string): Promise<string[]> {
  let paths: string[];
  try {
    paths = await pipeline(await unlocked(file, passphrase), createGunzip(), (chunks: Chunks) =>
      unpack(chunks, into),
    );
  } catch (error) {
    const isTheDisk = /^E[A-Z]+$/.test(errorCode(error));
    throw error instanceof BadBackup || isTheDisk ? error : new BadBackup(DAMAGED);
  }
  if (![LABEL_FILE, SQLITE_FILE, KEY_FILE].every((name) => paths.includes(name)))
    throw new BadBackup(DAMAGED);
  return paths;
}
