import type { FastifyRequest } from 'fastify';
import type { Call } from '#shared/api/call.ts';
import { UPLOADS } from '#shared/files/kinds.ts';
import { errorCode } from '../db/database.ts';
import { invalid, Refusal } from '../refusal.ts';
import type { SavedFile } from './handler.ts';

/** Room for the form's own boundaries and headers. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

export async function readUpload(request: FastifyRequest, call: Call): Promise<SavedFile> {
  if (call.kind !== 'command' || !call.upload) throw new Error(`${call.path} declares no upload.`);
  const { maxBytes, tooLarge } = UPLOADS[call.upload];
  const overLimit = new Refusal(413, { code: 'too_large', msg: tooLarge, fields: { file: tooLarge } });
  if (Number(request.headers['content-length']) > maxBytes + FORM_OVERHEAD_BYTES) throw overLimit;

  try {
    const part = await request.file({ limits: { fileSize: maxBytes, files: 1, fields: 10 } });
    if (part) return { name: part.filename, bytes: await part.toBuffer() };
  } catch (error) {
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw overLimit;
  }
  throw invalid({ file: 'Send one file as multipart form data.' });
}
