import { extname } from 'node:path';

export interface ZippedFile {
  /** Its path within the zip. */
  name: string;
  bytes: Uint8Array;
}

/** Only what every file system accepts. */
export function safeName(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 50)
    .trim()
    .toWellFormed();
}

/** Namesakes are numbered, since Windows and macOS would unpack one over the other. */
function takeName(wanted: string, taken: Set<string>): string {
  const extension = extname(wanted);
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++)
    name = `${wanted.slice(0, wanted.length - extension.length)} (${copy})${extension}`;
  taken.add(name.toLowerCase());
  return name;
}

/** Holds one file at a time, however many there are. Past 4 GB or 65,535 files it becomes a Zip64. */
export async function* zipped(
  files: AsyncIterable<ZippedFile>,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const { Uint8ArrayReader, ZipWriter } = await import('@zip.js/zip.js');
  const taken = new Set<string>();
  const packed: Uint8Array[] = [];
  const zip = new ZipWriter(new WritableStream({ write: (chunk) => void packed.push(chunk) }), {
    useWebWorkers: false,
    signal,
  });
  for await (const { name, bytes } of files) {
    // PDFs and pictures are compressed already.
    const options = extname(name) === '.csv' ? {} : { level: 0 };
    await zip.add(takeName(name, taken), new Uint8ArrayReader(bytes), options);
    yield* packed.splice(0);
  }
  await zip.close();
  yield* packed;
}
