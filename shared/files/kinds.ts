/** What may be uploaded. A file is known by its content, never by its name. */
const MEGABYTE = 1024 * 1024;
const PICTURES = ['image/jpeg', 'image/png', 'image/webp'];
/** What the server can decode, and so turn upright and strip of its location. */
const DECODABLE = ['image/jpeg', 'image/png', 'image/heic', 'image/heif'];
export const VIDEOS = ['video/mp4', 'video/quicktime', 'video/webm'];

export type UploadKind =
  'photo' | 'document' | 'pdf' | 'video' | 'sheet' | 'evidence' | 'patientPhoto' | 'patientFile';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface UploadRule {
  maxBytes: number;
  contentTypes: string[];
  /** For the file chooser, where a type's usual extensions are not enough. */
  extensions?: string[];
  tooLarge: string;
  wrongType: string;
}

function rule(megabytes: number, contentTypes: string[], formats: string): UploadRule {
  return {
    maxBytes: megabytes * MEGABYTE,
    contentTypes,
    tooLarge: `Choose a file of at most ${megabytes} MB.`,
    wrongType: `Choose ${formats} file.`,
  };
}

const VIDEO = rule(500, VIDEOS, 'an MP4, MOV or WebM');

export const UPLOADS: Record<UploadKind, UploadRule> = {
  photo: rule(25, PICTURES, 'a JPEG, PNG or WebP'),
  document: rule(50, ['application/pdf', ...PICTURES], 'a PDF, JPEG, PNG or WebP'),
  pdf: rule(50, ['application/pdf'], 'a PDF'),
  video: VIDEO,
  /** A photo within it still has a photo's limit. */
  evidence: VIDEO,
  patientPhoto: rule(25, DECODABLE, 'a JPEG, PNG or HEIC'),
  patientFile: rule(50, ['application/pdf', ...DECODABLE], 'a PDF, JPEG, PNG or HEIC'),
  sheet: { ...rule(50, ['text/csv', XLSX], 'a CSV or xlsx'), extensions: ['.csv', '.tsv', '.txt', '.xlsx'] },
};
