/** SQLite answers on the thread that asks. This asks on another, so that a long read holds up no other call. */
import { extname, join } from 'node:path';
import type { DatabaseConnection, Driver, QueryResult } from 'kysely';
import type { Piscina } from 'piscina';

export interface Question {
  sql: string;
  parameters: readonly unknown[];
}

/** A failure travels as data, because an error loses its code on the way between threads. */
export type Answer<Row> = QueryResult<Row> | { message: string; code: string };

function unsupported(): never {
  throw new Error('Only single queries can be read aside.');
}

async function startWorker(file: string): Promise<Piscina> {
  const { Piscina: Pool } = await import('piscina');
  const pool = new Pool({
    // The worker lies beside this file, both in the source and in the build.
    filename: join(import.meta.dirname, `reading-worker${extname(import.meta.filename)}`),
    workerData: file,
    minThreads: 1,
    maxThreads: 1,
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  // Unheard, a worker that failed between two reads would end the process. The pool starts another.
  return pool.on('error', () => undefined);
}

/** Its thread starts with the first read. */
export function asideDriver(file: string): Driver {
  let pool: Promise<Piscina> | undefined;
  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: Question) {
      const answer: Answer<Row> = await (await (pool ??= startWorker(file))).run({ sql, parameters });
      if ('code' in answer) throw Object.assign(new Error(answer.message), { code: answer.code });
      return answer;
    },
    streamQuery: unsupported,
  };
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(connection),
    releaseConnection: () => Promise.resolve(),
    beginTransaction: unsupported,
    commitTransaction: unsupported,
    rollbackTransaction: unsupported,
    async destroy() {
      const started = await pool;
      // A thread that is ended in the middle of a read would take the process with it.
      try {
        await started?.run(undefined, { name: 'close' });
      } finally {
        await started?.destroy();
      }
    },
  };
}
