import { z } from 'zod';
import { command, download, NoInput } from '../api/call.ts';
import { ById, queryNumber, Saved } from '../api/fields.ts';

export const StoredFile = z.object({
  id: z.uuid(),
  name: z.string(),
  url: z.string().describe('Signed, and good for one to two hours.'),
});
export type StoredFile = z.infer<typeof StoredFile>;

export const uploadDocument = command({
  summary: 'Upload a document. It is forgotten after a day unless a record names it',
  path: '/api/v1/files',
  upload: 'document',
  input: NoInput,
  result: StoredFile,
});

export const deleteUpload = command({
  summary: 'Delete my photo, or an upload of mine that no record names',
  path: '/api/v1/deleteUploadedFile',
  input: ById,
  result: Saved,
});

export const readFile = download({
  summary: 'Fetch a file by its signed address',
  path: '/api/v1/files/:id',
  input: ById.extend({ expires: queryNumber(0, Number.MAX_SAFE_INTEGER), signature: z.string().max(200) }),
  contentType: 'application/octet-stream',
});
