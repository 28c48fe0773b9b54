/** Copies a source's files into our own store, so that no reader's window ever calls the source. */
import { buffer } from 'node:stream/consumers';
import { DURATION } from '#shared/constants.ts';
import { type UploadKind, UPLOADS } from '#shared/files/kinds.ts';
import type { Services } from '../../context.ts';
import type { ArrivingFile } from '../../http/handler.ts';
import { deadlineIn } from '../../services/outside-calls.ts';
import { relocate, VendorFailure } from '../../services/vendor-http.ts';
import { markAsContent } from '../articles/files.ts';
import { type FileName, storeFile } from '../files/files.ts';
import { receiveVideo } from '../files/receiving-video.ts';
import type { Copier, Source, SourceAccount } from './source.ts';

const TIMEOUT_MS = 2 * DURATION.minute;
const VIDEO_NAME = /\.(mp4|mov|webm)$/i;

const unreachable = (): VendorFailure =>
  new VendorFailure('unavailable', 'One of its files could not be fetched.');

async function* limited(body: AsyncIterable<Uint8Array>, kind: UploadKind): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > UPLOADS[kind].maxBytes) break;
      yield chunk;
    }
  } catch {
    throw unreachable();
  }
  if (size > UPLOADS[kind].maxBytes) throw new VendorFailure('refused', UPLOADS[kind].tooLarge);
}

export function copierFor(services: Services, { fileHosts }: Source, account: SourceAccount): Copier {
  const upload = { services, actor: account.connectedBy, now: services.clock() };
  // After one has hung, the rest are not waited for: the other scheduled jobs are queued behind this one.
  let hasHung = false;

  async function open(address: string, kind: UploadKind, signal: AbortSignal): Promise<ArrivingFile> {
    const url = URL.parse(address);
    if (url?.protocol !== 'https:' || !fileHosts.test(url.host))
      throw new VendorFailure('refused', "One of its files is not in the service's own media library.");
    if (hasHung) throw unreachable();
    const answer = await fetch(relocate(url.href, account.address), {
      // Both services pick a picture's format by this.
      headers: kind === 'photo' ? { accept: UPLOADS.photo.contentTypes.join() } : {},
      redirect: 'error',
      signal,
    }).catch(() => Promise.reject(unreachable()));
    if (!answer.ok || !answer.body) throw unreachable();
    return { name: url.pathname.split('/').at(-1) ?? '', content: limited(answer.body, kind) };
  }

  async function store({ name, content }: ArrivingFile, kind: UploadKind): Promise<FileName> {
    const bytes = await buffer(content);
    const { fileTypeFromBuffer } = await import('file-type');
    const type = await fileTypeFromBuffer(bytes);
    if (!type || !UPLOADS[kind].contentTypes.includes(type.mime))
      throw new VendorFailure('refused', UPLOADS[kind].wrongType);
    return storeFile(upload, { name, bytes }, type);
  }

  async function copy(address: string, kind: UploadKind): Promise<string> {
    const signal = deadlineIn(TIMEOUT_MS);
    try {
      const file = await open(address, kind, signal);
      const { id } = await (kind === 'video' ? receiveVideo(upload, file) : store(file, kind));
      await services.database.transact((root) => markAsContent(root, id));
      return id;
    } finally {
      hasHung ||= signal.aborted;
    }
  }

  return {
    picture: (url) => copy(url, 'photo'),
    attachment: (url) => copy(url, VIDEO_NAME.test(URL.parse(url)?.pathname ?? '') ? 'video' : 'pdf'),
  };
}
