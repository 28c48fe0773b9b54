import { parse as parseDisposition } from 'content-disposition';
import { HEADERS, WEB_CLIENT } from '#shared/api/request.ts';
import { DURATION } from '#shared/constants.ts';
import { errorFromAnswer, networkError } from '../api-error.ts';
import type { Platform } from './platform.ts';

const headers = { [HEADERS.client]: WEB_CLIENT };

async function saveFile(url: string): Promise<string> {
  const answer = await fetch(url, { headers }).catch(() => Promise.reject(networkError()));
  if (!answer.ok) throw errorFromAnswer(answer.status, await answer.text());

  const link = document.createElement('a');
  link.download =
    parseDisposition(answer.headers.get('content-disposition') ?? 'attachment').parameters.filename ?? '';
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DURATION.minute);
  return link.download;
}

/** The server keeps a browser's sign-in in httpOnly cookies, so there is nothing here to hold or forget. */
export const browserPlatform: Platform = {
  headers,
  servers: null,
  setupCode: async () => null,
  isRemembered: async () => true,
  needsServerToSignOut: true,
  forgetSignIn: async () => {},
  saveFile,
  openExternal: async (url) => location.assign(url),
  listen: () => () => {},
};
