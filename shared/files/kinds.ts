/** What may be uploaded. A file is known by its content, never by its name. */
const MEGABYTE = 1024 * 1024;
const PICTURES = ['image/jpeg', 'image/png', 'image/webp'];

export type UploadKind = 'photo' | 'document';

export interface UploadRule {
  maxBytes: number;
  contentTypes: string[];
  tooLarge: string;
  wrongType: string;
}

function rule(megabytes: number, contentTypes: string[], formats: string): UploadRule {
  return {
    maxBytes: megabytes * MEGABYTE,
    contentTypes,
    tooLarge: `Choose a file of at most ${megabytes} MB.`,
    wrongType: `Choose a ${formats} file.`,
  };
}

export const UPLOADS: Record<UploadKind, UploadRule> = {
  photo: rule(25, PICTURES, 'JPEG, PNG or WebP'),
  document: rule(50, ['application/pdf', ...PICTURES], 'PDF, JPEG, PNG or WebP'),
};
