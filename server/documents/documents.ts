import { extname, join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { DURATION } from '#shared/constants.ts';
import type { BackupOrder, BackupOutcome } from '../features/backups/order.ts';
import type * as worker from './document-worker.ts';
import { serveChunks, type Watch } from './feeding.ts';

type Fed = worker.FedTasks;
type Tasks = Omit<typeof worker, keyof Fed | 'readTable' | 'findPhotoFault' | 'redrawPhoto' | 'makeBackup'>;

const FED_HEAP_MEGABYTES = 512;

/** Lays out PDFs, and writes and reads files, in worker threads, away from the thread that answers calls. */
export interface Documents {
  render<Name extends keyof Tasks>(name: Name, content: Parameters<Tasks[Name]>[0]): Promise<Uint8Array>;
  /** For a whole register. These have workers of their own, so that an invoice never waits behind one. */
  feed<Name extends keyof Fed>(
    name: Name,
    header: Parameters<Fed[Name]>[0],
    chunks: Parameters<Fed[Name]>[1],
    watch?: Watch,
  ): Promise<Awaited<ReturnType<Fed[Name]>>>;
  readTable: typeof worker.readTable;
  findPhotoFault(photo: Parameters<typeof worker.findPhotoFault>[0]): Promise<string | undefined>;
  redrawPhoto: typeof worker.redrawPhoto;
  makeBackup(order: BackupOrder, signal?: AbortSignal): Promise<BackupOutcome>;
  close(): Promise<void>;
}

async function startPool(maxOldGenerationSizeMb?: number): Promise<Piscina> {
  const { Piscina: Pool } = await import('piscina');
  return new Pool({
    // The worker lies beside this file, both in the source and in the build.
    filename: join(import.meta.dirname, `document-worker${extname(import.meta.filename)}`),
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: DURATION.minute,
    resourceLimits: { maxOldGenerationSizeMb },
  });
}

export function createDocuments(): Documents {
  let pool: Promise<Piscina> | undefined;
  let fedPool: Promise<Piscina> | undefined;
  const longRunning = (): Promise<Piscina> => (fedPool ??= startPool(FED_HEAP_MEGABYTES));
  const run = async <Result>(name: string, content: unknown): Promise<Result> =>
    (await (pool ??= startPool())).run(content, { name });

  const feed: Documents['feed'] = async (name, header, chunks, watch = {}) => {
    const workers = await longRunning();
    const { port1: ours, port2: port } = new MessageChannel();
    const failure = new AbortController();
    serveChunks(ours, chunks, watch, (error) => failure.abort(error));
    const signal = AbortSignal.any([failure.signal, ...(watch.signal ? [watch.signal] : [])]);
    try {
      return await workers.run({ header, port }, { name, signal, transferList: [port] });
    } finally {
      ours.close();
    }
  };

  return {
    render: run,
    feed,
    readTable: (file) => run('readTable', file),
    findPhotoFault: (photo) => run('findPhotoFault', photo),
    redrawPhoto: (photo) => run('redrawPhoto', photo),
    makeBackup: async (order, signal) => (await longRunning()).run(order, { name: 'makeBackup', signal }),
    async close() {
      for (const each of [pool, fedPool]) await (await each)?.destroy();
    },
  };
}
