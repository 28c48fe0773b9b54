/** What a load balancer or a supervisor asks. */
import type { FastifyInstance } from 'fastify';
import { DURATION } from '#shared/constants.ts';
import type { Services } from '../context.ts';

const PATIENCE_MS = 2 * DURATION.second;
/** A question on a connection that was silently dropped may never be answered. */
const ASK_AGAIN_MS = 10 * DURATION.second;

function within<Answer>(milliseconds: number, answer: Promise<Answer>): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => resolve(undefined), milliseconds).unref();
    void answer.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(deadline));
  });
}

/**
 * Answers what `ask` does, or undefined if it fails or is slow. Callers share the question that is under way,
 * so probes cannot pile up on a service that hangs.
 */
export function probe<Answer>(ask: () => Promise<Answer>): () => Promise<Answer | undefined> {
  let asking: Promise<Answer | undefined> | undefined;
  return () => {
    asking ??= within(ASK_AGAIN_MS, ask()).finally(() => (asking = undefined));
    return within(PATIENCE_MS, asking);
  };
}

export function mountProbes(
  app: FastifyInstance,
  { database, files }: Services,
  stopping: AbortSignal,
): void {
  const probeDatabase = probe(() => database.read.selectFrom('dataKey').select('id').execute());
  const probeFiles = probe(() => files.check().then(() => true));

  app.get('/api/live', (_, reply) => reply.header('cache-control', 'no-store').send({ isLive: true }));
  app.get('/api/ready', async (_, reply) => {
    const [hasDatabase, hasFiles] = await Promise.all([probeDatabase(), probeFiles()]);
    const problems = [
      !hasDatabase && 'database',
      !hasFiles && 'files',
      stopping.aborted && 'stopping',
    ].filter(Boolean);
    const isReady = problems.length === 0;
    reply.header('cache-control', 'no-store').code(isReady ? 200 : 503);
    return { isReady, problems };
  });
}
