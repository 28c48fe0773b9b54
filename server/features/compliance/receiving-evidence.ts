/** Takes in a photo or a video, and keeps it only if it can be read. It all happens before the transaction. */
import { hash } from 'node:crypto';
import type { EvidenceKind } from '#shared/compliance/settings.ts';
import { invalid } from '../../refusal.ts';
import { type FileName, readUpload, storeFile, type Upload } from '../files/files.ts';
import { receiveVideo } from '../files/receiving-video.ts';

export interface Received extends FileName {
  fingerprint: string;
}

const DECODABLE = ['image/jpeg', 'image/png'];

async function receivePhoto(upload: Upload): Promise<Received> {
  const file = await readUpload(upload, 'photo');
  const { fileTypeFromBuffer } = await import('file-type');
  const type = await fileTypeFromBuffer(file.bytes);
  if (!type || !DECODABLE.includes(type.mime)) throw invalid({ file: 'Choose a JPEG or PNG file.' });
  const fault = await upload.services.documents.findPhotoFault({ bytes: file.bytes, mime: type.mime });
  if (fault) throw invalid({ file: fault });
  return { ...(await storeFile(upload, file, type)), fingerprint: hash('sha256', file.bytes) };
}

export async function receiveEvidence(upload: Upload, kind: EvidenceKind): Promise<Received> {
  return kind === 'photo' ? receivePhoto(upload) : receiveVideo(upload, await upload.openUpload());
}
