import { timingSafeEqual } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { fillPath, queryString } from '#shared/api/request.ts';
import { DURATION } from '#shared/constants.ts';
import { readFile, type StoredFile } from '#shared/files/contract.ts';
import { type UploadKind, UPLOADS } from '#shared/files/kinds.ts';
import type { Person, Services } from '../../context.ts';
import { newId } from '../../db/database.ts';
import type { ArrivingFile, SavedFile } from '../../http/handler.ts';
import { invalid } from '../../refusal.ts';

const MAX_NAME_LENGTH = 120;

export interface Signer {
  services: Pick<Services, 'secrets'>;
  now: string;
}

export interface FileName {
  id: string;
  name: string;
}

const signatureOf = ({ services }: Signer, id: string, expires: number): string =>
  services.secrets.fingerprint(`file ${id} ${expires}`);

/** The address stays the same through each hour, so that a page does not fetch its pictures again and again. */
export function fileUrl(signer: Signer, id: string): string {
  const expires = (Math.floor(Date.parse(signer.now) / DURATION.hour) + 2) * DURATION.hour;
  return (
    fillPath(readFile.path, { id }) + queryString({ expires, signature: signatureOf(signer, id, expires) })
  );
}

export function describeFile(signer: Signer, { id, name }: FileName): StoredFile {
  return { id, name, url: fileUrl(signer, id) };
}

export function isSigned(signer: Signer, url: { id: string; expires: number; signature: string }): boolean {
  const [given, right] = [Buffer.from(url.signature), Buffer.from(signatureOf(signer, url.id, url.expires))];
  return (
    url.expires > Date.parse(signer.now) && given.length === right.length && timingSafeEqual(given, right)
  );
}

/** The name that was sent, made safe to save under, with the extension that its content calls for. */
export function nameFor(sent: string, extension: string): string {
  const stem = sent.replace(/\.\w{1,5}$/, '').replace(/[\p{C}/\\:*?"<>|]/gu, '');
  return `${Array.from(stem.trim()).slice(0, MAX_NAME_LENGTH).join('') || 'file'}.${extension}`;
}

export interface Upload {
  services: Services;
  actor: Person;
  now: string;
  openUpload: (kind?: UploadKind) => Promise<ArrivingFile>;
}

export interface FileType {
  mime: string;
  ext: string;
}

export async function readUpload(
  { openUpload }: Pick<Upload, 'openUpload'>,
  kind?: UploadKind,
): Promise<SavedFile> {
  const { name, content } = await openUpload(kind);
  return { name, bytes: await buffer(content) };
}

/** The row comes before the bytes, so that the tidying job can find whatever a crash leaves. */
export async function addFileRow(
  { services, actor, now }: Omit<Upload, 'openUpload'>,
  name: string,
  type: FileType,
  size: number,
  id = newId(),
): Promise<FileName> {
  const file = { id, name: nameFor(name, type.ext) };
  await services.database.transact((tx) =>
    tx
      .insertInto('files')
      .values({ ...file, contentType: type.mime, size, uploadedById: actor.id, createdAt: now })
      .execute(),
  );
  return file;
}

/** It belongs in `prepare`. If no record comes to name the file, the tidying job removes it. */
export async function storeFile(
  upload: Omit<Upload, 'openUpload'>,
  { name, bytes }: SavedFile,
  type: FileType,
  id?: string,
): Promise<FileName> {
  const file = await addFileRow(upload, name, type, bytes.length, id);
  await upload.services.files.write(file.id, bytes);
  return file;
}

/** Stores a call's upload, if its content is of the right kind. */
export async function receiveFile(upload: Upload, kind: UploadKind): Promise<FileName> {
  const file = await readUpload(upload);
  const { fileTypeFromBuffer } = await import('file-type');
  const type = await fileTypeFromBuffer(file.bytes);
  if (!type || !UPLOADS[kind].contentTypes.includes(type.mime))
    throw invalid({ file: UPLOADS[kind].wrongType });
  return storeFile(upload, file, type);
}
