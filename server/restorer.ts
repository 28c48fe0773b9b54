/** Restores a backup for the desktop app, in a utility process. Its order comes as a message, since it holds a passphrase. */
import { RestoreOrder } from '#shared/desktop/embedded-server.ts';
import { restoreBackup } from './features/backups/restoring.ts';

process.parentPort.once('message', ({ data }) => {
  void restoreBackup(RestoreOrder.parse(data)).then(
    () => process.parentPort.postMessage({ problem: null }),
    (error: Error) => process.parentPort.postMessage({ problem: error.message }),
  );
});
