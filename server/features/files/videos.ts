import { buffer } from 'node:stream/consumers';
import { CustomSource, EncodedPacketSink, Input, MP4, QTFF, WEBM } from 'mediabunny';
import { UPLOADS } from '#shared/files/kinds.ts';
import type { FileStore } from '../../services/file-store.ts';
import type { FileType } from './files.ts';

const SHORTEST_SECONDS = 1;
/** How much less than its header promises a video may hold. */
const SLACK_SECONDS = 1;
const DAMAGED = 'This video is damaged or incomplete. Record it again.';

async function examine(video: Input): Promise<FileType | { fault: string }> {
  if (!(await video.canRead())) return { fault: UPLOADS.video.wrongType };
  const track = await video.getPrimaryVideoTrack();
  if (!track)
    return { fault: (await video.getTracks()).length > 0 ? 'This file has sound and no picture.' : DAMAGED };

  const packets = new EncodedPacketSink(track);
  const [first, last] = [
    await packets.getFirstPacket({ verifyKeyPackets: true }),
    await packets.getPacket(Infinity),
  ];
  if (first?.type !== 'key' || !last || [first, last].some(({ data }) => data.every((byte) => byte === 0)))
    return { fault: DAMAGED };
  const end = last.timestamp + last.duration;
  if (end + SLACK_SECONDS < ((await track.getDurationFromMetadata()) ?? 0)) return { fault: DAMAGED };
  if (end - first.timestamp < SHORTEST_SECONDS) return { fault: 'This video is under a second long.' };
  const format = await video.getFormat();
  return { mime: format.mimeType, ext: format === QTFF ? 'mov' : format.name.toLowerCase() };
}

/** Reads a stored video's index and its first and last frames. It decodes no picture. */
export async function examineVideo(files: FileStore, id: string): Promise<FileType | { fault: string }> {
  const size = await files.sizeOf(id);
  if (size === 0) return { fault: 'This file is empty.' };
  // A store that fails says nothing about the video.
  let storeFault: unknown;
  const source = new CustomSource({
    getSize: () => size,
    read: (start, end) =>
      files
        .open(id, { start, end: end - 1 })
        .then(buffer)
        .catch((error: unknown) => {
          storeFault = error;
          throw error;
        }),
    prefetchProfile: 'fileSystem',
  });
  const video = new Input({ source, formats: [MP4, QTFF, WEBM] });
  try {
    return await examine(video);
  } catch {
    if (storeFault) throw storeFault;
    return { fault: DAMAGED };
  } finally {
    video.dispose();
  }
}
