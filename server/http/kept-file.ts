import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { parse as parseRange } from 'range-parser';
import { refuse } from '../refusal.ts';
import type { FileStore } from '../services/file-store.ts';
import type { KeptFile } from './handler.ts';

/** Answers one range if it is asked for, which a video needs in order to seek. */
export async function sendKeptFile(
  request: FastifyRequest,
  reply: FastifyReply,
  files: FileStore,
  { storedAs }: KeptFile,
): Promise<Readable> {
  const size = await files.sizeOf(storedAs);
  const { type, ranges } = parseRange(size, request.headers.range ?? '');
  if (type === 'bytes' && ranges.length === 0) {
    reply.header('content-range', `bytes */${size}`).type('application/json');
    throw refuse(416, 'out_of_range', 'The file is shorter than that.');
  }

  const [range] = type === 'bytes' && ranges.length === 1 ? ranges : [];
  const content = await files.open(storedAs, range);
  reply.header('accept-ranges', 'bytes').header('content-length', range ? range.end - range.start + 1 : size);
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return content;
}
