import { execFileSync } from 'node:child_process';

/** A PDF's text as Poppler lays it out, with runs of spaces squeezed to one. */
export function pdfText(bytes) {
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' }).replace(
    / +/g,
    ' ',
  );
}

export const pdfPages = (bytes) => pdfText(bytes).split('\f').slice(0, -1);
