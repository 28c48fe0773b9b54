/** A release's data folder, kept as one small file. */
import { readFileSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { create, extract } from 'tar';

export const SURFACE_FILE = 'tests/releases/api.json';
export const ARCHIVES = 'tests/releases/*.tar.br';
export const archiveOf = (name) => ARCHIVES.replace('*', name);

/** Beside the data: the time at which it was made, and someone's means of signing in. */
export const ACCESS_FILE = 'access.json';

/** Never over an earlier one. */
export async function pack(folder, archive) {
  const parts = ['viridian.db', 'viridian.key', 'files', ACCESS_FILE];
  const tar = await buffer(create({ cwd: folder, portable: true, noMtime: true }, parts));
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  writeFileSync(archive, brotliCompressSync(tar, { params }), { flag: 'wx' });
}

export const unpack = (archive, folder) =>
  extract({ cwd: folder, input: Readable.from([brotliDecompressSync(readFileSync(archive))]) });
