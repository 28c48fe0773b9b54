import { parse as parseDisposition } from 'content-disposition';
import { EMBEDDED_CLIENT, HEADERS, WEB_CLIENT } from '#shared/api/request.ts';
import { DURATION } from '#shared/constants.ts';
import type { DesktopEvent, Reach, SavedDownload } from '#shared/desktop/ipc.ts';
import { health } from '#shared/installation/contract.ts';
import { errorFromAnswer, networkError } from '../api-error.ts';
import { browserNotifications } from './browser-notifications.ts';
import { isFramed } from '../framing.ts';
import type { Platform } from './platform.ts';

const PROBE_EVERY_MS = 2 * DURATION.second;
const PROBE_TIMEOUT_MS = 8 * DURATION.second;

const headers = { [HEADERS.client]: isFramed ? EMBEDDED_CLIENT : WEB_CLIENT };
const listeners = new Set<(event: DesktopEvent) => void>();
let reach: Reach = 'up';
let isProbing = false;

function announce(event: DesktopEvent): void {
  for (const listener of listeners) listener(event);
}

/** Asks until the server answers. */
async function probe(): Promise<void> {
  isProbing = true;
  const [attempt] = await Promise.allSettled([
    fetch(health.path, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }),
  ]);
  const found = attempt.status === 'fulfilled' && attempt.value.ok ? 'up' : 'down';
  if (found !== reach) announce({ kind: 'reach', reach: found });
  reach = found;
  if (found === 'up') isProbing = false;
  else setTimeout(() => void probe(), PROBE_EVERY_MS);
}

function saveBlob(fileName: string, blob: Blob): SavedDownload {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DURATION.minute);
  return { fileName, canOpen: false, canPrint: false };
}

async function saveFile(url: string): Promise<SavedDownload> {
  const answer = await fetch(url, { headers }).catch(() => Promise.reject(networkError()));
  if (!answer.ok) throw errorFromAnswer(answer.status, await answer.text());

  const { filename = '' } = parseDisposition(
    answer.headers.get('content-disposition') ?? 'attachment',
  ).parameters;
  return saveBlob(filename, await answer.blob());
}

/** The server keeps a browser's sign-in in httpOnly cookies, so there is nothing here to hold or forget. */
export const browserPlatform: Platform = {
  headers,
  servers: null,
  switching: null,
  offline: null,
  installed: null,
  notifications: browserNotifications((path) => announce({ kind: 'notification', path })),
  setupCode: async () => null,
  isRemembered: async () => true,
  isPairingKept: async () => true,
  needsServerToSignOut: true,
  forgetSignIn: async () => {},
  readReach: async () => reach,
  doubtReach: () => (isProbing ? undefined : void probe()),
  // Every other file's name changes with its content, so only the document can be stale.
  async clearCaches() {
    await fetch(location.pathname, { cache: 'reload' });
  },
  saveFile,
  savePicture: async (fileName, bytes) => saveBlob(fileName, new Blob([bytes], { type: 'image/png' })),
  openBeside: async (url) => void open(url, '_blank', 'noreferrer'),
  // Banks and couriers refuse to be framed.
  openExternal: async (url) => (isFramed ? void open(url, '_blank', 'noopener') : location.assign(url)),
  listen(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
