import { createHash } from 'node:crypto';
import type { ArrivingFile } from '../../http/handler.ts';
import { invalid } from '../../refusal.ts';
import { addFileRow, type FileName, nameFor, type Upload } from './files.ts';

const UNKNOWN_TYPE = { mime: 'application/octet-stream', ext: 'part' };

/** Goes straight to the file store, since it may be 500 MB, and stays only if it can be read. */
export async function receiveVideo(
  upload: Omit<Upload, 'openUpload'>,
  { name: sent, content }: ArrivingFile,
): Promise<FileName & { contentType: string; fingerprint: string }> {
  const { files, database } = upload.services;
  const { id } = await addFileRow(upload, sent, UNKNOWN_TYPE, 0);
  const fingerprint = createHash('sha256');
  async function* fingerprinted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      fingerprint.update(chunk);
      yield chunk;
    }
  }

  try {
    await files.write(id, fingerprinted());
    const { examineVideo } = await import('./videos.ts');
    const type = await examineVideo(files, id);
    if ('fault' in type) throw invalid({ file: type.fault });
    const facts = { name: nameFor(sent, type.ext), contentType: type.mime, size: await files.sizeOf(id) };
    await database.transact((tx) => tx.updateTable('files').set(facts).where('id', '=', id).execute());
    return { id, ...facts, fingerprint: fingerprint.digest('hex') };
  } catch (error) {
    await files.remove(id);
    await database.transact((tx) => tx.deleteFrom('files').where('id', '=', id).execute());
    throw error;
  }
}
