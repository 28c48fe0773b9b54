import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { parse as parseDisposition } from 'content-disposition';
import { app, type BrowserWindow, dialog } from 'electron';
import type { SaveOutcome } from '#shared/desktop/ipc.ts';
import { forward } from './api-proxy.ts';
import type { Backend } from './backend.ts';
import { APP_ORIGIN } from './origin.ts';
import { readPreferences, savePreferences } from './preferences.ts';

const REASONS: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EACCES: 'You may not write to that folder.',
  EROFS: 'That folder is read-only.',
  ENOENT: 'That folder no longer exists.',
  EPERM: 'The file may be open in another program.',
  EBUSY: 'The file is open in another program.',
};

async function askWhere(window: BrowserWindow, answer: Response): Promise<string | undefined> {
  const { filename = 'Viridian export' } = parseDisposition(
    answer.headers.get('content-disposition') ?? 'attachment',
  ).parameters;
  const extension = extname(filename).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(readPreferences().saveFolder ?? app.getPath('documents'), basename(filename)),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled ? undefined : filePath;
}

/** Streams to a temporary name and then renames, so that a failure leaves no half file and spoils no old one. */
async function writeWhole(path: string, body: ReadableStream<Uint8Array>): Promise<SaveOutcome> {
  const partial = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    await writeFile(partial, body, { flush: true });
    await rename(partial, path);
  } catch (error) {
    await Promise.allSettled([rm(partial, { force: true })]);
    const reason =
      (error instanceof Error && 'code' in error && REASONS[String(error.code)]) ||
      'Try again, or choose another folder.';
    return { outcome: 'unwritable', message: `${basename(path)} was not saved. ${reason}` };
  }
  savePreferences({ saveFolder: dirname(path) });
  return { outcome: 'saved', fileName: basename(path) };
}

/** Fetches a file from the server, and writes it where the person chooses. The page never names a path. */
export async function saveFile(window: BrowserWindow, backend: Backend, url: string): Promise<SaveOutcome> {
  const [attempt] = await Promise.allSettled([forward(backend, new Request(APP_ORIGIN + url))]);
  if (attempt.status === 'rejected') return { outcome: 'unreachable' };
  const answer = attempt.value;
  if (!answer.ok || !answer.body)
    return { outcome: 'refused', status: answer.status, body: await answer.text() };

  const path = await askWhere(window, answer);
  if (path) return writeWhole(path, answer.body);
  await answer.body.cancel();
  return { outcome: 'cancelled' };
}
