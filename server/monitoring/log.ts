/** The server's log: one JSON object a line, on standard output. */
import { destination, pino } from 'pino';
import { withoutMessage } from '#shared/desktop/faults.ts';

export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

/** An error's message can quote a patient's record, so only its kind, code and frames are kept. */
function describeError(error: unknown): { code: string; stack: string } {
  if (!(error instanceof Error)) return { code: '', stack: withoutMessage('') };
  return { code: 'code' in error ? String(error.code) : '', stack: withoutMessage(error.stack ?? '') };
}

/** Lines that cannot be written, as on a full disk, wait until there are this many bytes of them, and are then dropped. */
const MOST_WAITING_BYTES = 1024 * 1024;

const output = destination({ dest: 1, sync: true, maxLength: MOST_WAITING_BYTES });
// Unheard, a failed write would end the process. There is nowhere left to report it.
output.on('error', () => undefined);
// Only a write tries the disk again, and a dropped line makes none.
output.on('drop', () => output.write(''));

/** Give an error as `err`, and always a message of your own: without one, pino would use the error's. */
export const log = pino(
  {
    level: 'warn',
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    // Fastify's own would write the URL and the caller's address.
    serializers: { err: describeError, req: () => undefined, res: () => undefined },
  },
  output,
);
