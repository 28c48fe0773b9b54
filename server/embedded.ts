/** The server as the desktop app runs it: in an Electron utility process, on loopback unless it is shared. */
import { join } from 'node:path';
import { DURATION } from '#shared/constants.ts';
import {
  EmbeddedOptions,
  type EmbeddedReport,
  type StartupProblem,
  STOP_MESSAGE,
} from '#shared/desktop/embedded-server.ts';
import { errorCode } from './db/database.ts';
import { NewerDatabaseError } from './db/migrate.ts';
import { WrongKeyError } from './features/installation/data-key.ts';
import { startServer } from './server.ts';

function classify(error: unknown): StartupProblem {
  if (error instanceof NewerDatabaseError) return 'newerDatabase';
  if (error instanceof WrongKeyError) return 'wrongKey';
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error))) return 'damagedDatabase';
  if (/^(EACCES|EPERM|EROFS|ENOSPC|EDQUOT|SQLITE_(CANTOPEN|READONLY|FULL|IOERR))/.test(errorCode(error)))
    return 'unwritableFolder';
  return 'other';
}

const report = (message: EmbeddedReport): void => process.parentPort.postMessage(message);

try {
  const options = EmbeddedOptions.parse(JSON.parse(process.argv[2] ?? ''));
  const server = await startServer({
    ...options,
    host: '127.0.0.1',
    mayChangePort: true,
    mayShare: true,
    // Only for the browsers of a shared network. The app itself has its own protocol.
    rendererFolder: join(import.meta.dirname, '..', 'renderer'),
  });
  process.parentPort.on('message', ({ data }) => {
    if (data === STOP_MESSAGE) void server.close().finally(() => process.exit(0));
  });
  report({ status: 'ready', port: server.port, setupCode: server.setupCode });

  let told = 0;
  setInterval(() => {
    const { connected } = server.services.sharing.state();
    if (connected !== told) process.parentPort.postMessage({ connected });
    told = connected;
  }, DURATION.second);
} catch (error) {
  report({
    status: 'failed',
    problem: classify(error),
    message: error instanceof Error ? error.message : String(error),
  });
}
