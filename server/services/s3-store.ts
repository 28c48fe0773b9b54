/** Keeps files in an S3 bucket, under the names that they would have in the data folder. Loaded on demand. */
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { S3, type S3ClientConfig, S3ServiceException } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { errorCode } from '../db/database.ts';
import { log } from '../monitoring/log.ts';
import { Refusal } from '../refusal.ts';
import { type FileStore, relativePathOf } from './file-store.ts';

export interface Bucket {
  name: string;
  /** Left out for Amazon's own. */
  endpoint: string | undefined;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** How long the store may stay silent. */
  timeoutMs: number;
}

/** Each part is 5 MB, and an upload holds no more than these. */
const PARTS_AT_ONCE = 2;

const statusOf = (error: unknown): number | undefined =>
  error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;

const reasonOf = (error: unknown): string =>
  String(statusOf(error) ?? (errorCode(error) || (error instanceof Error ? error.name : '')));

/** Not a 503, which a desktop would take to mean that the whole server is away. */
function unavailable(cause: unknown): Refusal {
  log.error({ err: cause, reason: reasonOf(cause) }, 'The file store failed');
  const msg =
    'Files cannot be saved or opened just now. Try again in a minute, then tell your administrator.';
  return Object.assign(new Refusal(500, { code: 'files_unavailable', msg }), { cause });
}

function fail(error: unknown): never {
  throw unavailable(error);
}

function failToFind(error: unknown): never {
  if (error instanceof S3ServiceException && ['NoSuchKey', 'NotFound'].includes(error.name))
    throw Object.assign(new Error('The bucket has no such file.'), { code: 'ENOENT' });
  return fail(error);
}

function connect(
  { endpoint, region, accessKeyId, secretAccessKey }: Bucket,
  timeouts: { connectionTimeout?: number; socketTimeout?: number },
): S3 {
  // A paused video keeps its connection, so a limit on them would let a few viewers hold up everyone.
  const agent = { maxSockets: Infinity };
  const config: S3ClientConfig = {
    endpoint,
    region,
    forcePathStyle: endpoint !== undefined,
    // These three keep the SDK from looking for keys, a region or an address of its own.
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    ignoreConfiguredEndpointUrls: true,
    // Not every S3 server knows the newer checksums. Each part's SHA-256 is in its signature.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    expectContinueHeader: false,
    // Someone is waiting, and a failed upload goes on to two more requests that tidy up.
    maxAttempts: 2,
    requestHandler: { ...timeouts, httpAgent: agent, httpsAgent: agent },
  };
  return new S3(config);
}

function createStore(bucket: Bucket): FileStore {
  const { timeoutMs } = bucket;
  const s3 = connect(bucket, { connectionTimeout: timeoutMs, socketTimeout: timeoutMs });
  // A socket also falls silent when its reader pauses, so downloads time only their waits for the store.
  const downloads = connect(bucket, {});
  const objectOf = (id: string): { Bucket: string; Key: string } => ({
    Bucket: bucket.name,
    Key: relativePathOf(id),
  });

  async function check(): Promise<void> {
    await s3.headBucket({ Bucket: bucket.name }).catch(fail);
  }

  const open: FileStore['open'] = async (id, range) => {
    const download = new AbortController();
    function inTime<Result>(waiting: Promise<Result>): Promise<Result> {
      const deadline = setTimeout(() => download.abort(), timeoutMs);
      return waiting.finally(() => clearTimeout(deadline));
    }

    const request = { ...objectOf(id), Range: range && `bytes=${range.start}-${range.end}` };
    const { Body } = await inTime(downloads.getObject(request, { abortSignal: download.signal })).catch(
      failToFind,
    );
    if (!(Body instanceof Readable)) throw new Error('The S3 client answered no stream.');
    const chunks = Body[Symbol.asyncIterator]();
    return new Readable({
      read() {
        inTime(chunks.next()).then(
          ({ done, value }) => this.push(done ? null : value),
          (error: unknown) => this.destroyed || this.destroy(unavailable(error)),
        );
      },
      destroy(error, destroyed) {
        Body.destroy();
        destroyed(error);
      },
    });
  };

  return {
    async write(id, content) {
      // A fault in the content, such as an upload over its limit, is not the store's.
      let contentFault: unknown;
      async function* watched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
        try {
          for await (const chunk of chunks) yield chunk;
        } catch (error) {
          contentFault = error;
          throw error;
        }
      }
      const Body =
        content instanceof Uint8Array ? content : Readable.from(watched(content), { objectMode: false });
      await new Upload({ client: s3, params: { ...objectOf(id), Body }, queueSize: PARTS_AT_ONCE })
        .done()
        .catch((error: unknown) => Promise.reject(error === contentFault ? error : unavailable(error)));
    },
    open,
    read: async (id) => buffer(await open(id)),
    async sizeOf(id) {
      const { ContentLength = 0 } = await s3.headObject(objectOf(id)).catch(async (error: unknown) => {
        // This answer has no body, so it is the same for a missing file and a missing bucket.
        if (statusOf(error) === 404) await check();
        return failToFind(error);
      });
      return ContentLength;
    },
    async remove(id) {
      await s3.deleteObject(objectOf(id)).catch(fail);
    },
    check,
  };
}

function explain({ name, endpoint = 'Amazon S3', region }: Bucket, error: unknown): string {
  const status = statusOf(error);
  if (status === 404)
    return `There is no bucket "${name}" at ${endpoint}. Create it, or correct --s3-bucket.`;
  if (status === 401 || status === 403)
    return `${endpoint} refused the keys for the bucket "${name}". Check VIRIDIAN_S3_ACCESS_KEY and VIRIDIAN_S3_SECRET_KEY, and that they may list, read, write and delete there.`;
  if (status === 301 || status === 400)
    return `${endpoint} did not accept the bucket "${name}" in the region ${region}. Check --s3-bucket and --s3-region.`;
  return `${endpoint} is not answering as an S3 server (${reasonOf(error)}). Check --s3-endpoint.`;
}

/** Tries everything that the server will need of the bucket, and says what to correct. */
export async function openS3Store(bucket: Bucket): Promise<FileStore> {
  const store = createStore(bucket);
  const trial = randomUUID();
  try {
    await store.check();
    await store.write(trial, Buffer.from(trial));
    await store.read(trial);
    await store.remove(trial);
  } catch (error) {
    throw new Error(explain(bucket, error instanceof Refusal ? error.cause : error), { cause: error });
  }
  return store;
}
