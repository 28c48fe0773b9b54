/** The server's log: one JSON object a line, on standard output. */
import { pino } from 'pino';
import { withoutMessage } from '#shared/desktop/faults.ts';

export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

/** An error's message can quote a patient's record, so only its kind, code and frames are kept. */
function describeError(error: unknown): { code: string; stack: string } {
  if (!(error instanceof Error)) return { code: '', stack: withoutMessage('') };
  return { code: 'code' in error ? String(error.code) : '', stack: withoutMessage(error.stack ?? '') };
}

/** Give an error as `err`, and always a message of your own: without one, pino would use the error's. */
export const log = pino({
  level: 'warn',
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  // Fastify's own would write the URL and the caller's address.
  serializers: { err: describeError, req: () => undefined, res: () => undefined },
});
