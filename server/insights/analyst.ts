import { extname, join } from 'node:path';
import type { Piscina } from 'piscina';
import { log } from '../monitoring/log.ts';
import type * as worker from './insights-worker.ts';

type Tasks = Omit<typeof worker, 'catchUp' | 'close'>;

const QUESTIONS_AT_ONCE = 64;

/** Works figures out in a worker thread, which starts with the first question. */
export interface Analyst {
  ask<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Once the worker has started, reads the clinics that have changed, so that no question need wait for many. */
  catchUp(stopping: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

export function createAnalyst(dataFolder: string, databaseUrl: string | undefined): Analyst {
  let pool: Promise<Piscina> | undefined;
  async function start(): Promise<Piscina> {
    const { Piscina: Pool } = await import('piscina');
    const started = new Pool({
      // The worker lies beside this file, both in the source and in the build.
      filename: join(import.meta.dirname, `insights-worker${extname(import.meta.filename)}`),
      name: 'figures',
      workerData: { dataFolder, databaseUrl },
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: QUESTIONS_AT_ONCE,
      // Waiting on an atomic would stop the worker's own queries between two tasks.
      atomics: 'disabled',
    });
    // Unheard, a worker that failed between two questions would end the process. The pool starts another.
    return started.on('error', (err) => log.error({ err }, 'The insights worker failed'));
  }

  return {
    ask: async (name, task) => (await (pool ??= start())).run(task, { name }),
    async catchUp(stopping) {
      const started = await pool;
      while (!stopping.aborted && (await started?.run(undefined, { name: 'catchUp' })));
    },
    async close() {
      const started = await pool;
      try {
        await started?.run(undefined, { name: 'close' });
      } finally {
        await started?.destroy();
      }
    },
  };
}
