import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BrowserWindow, dialog, utilityProcess } from 'electron';
import { type RestoreOrder, RestoreReport } from '#shared/desktop/embedded-server.ts';
import { dataFolderOf } from './backend.ts';

async function choosePath(
  window: BrowserWindow,
  options: Electron.OpenDialogOptions,
): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
  return canceled ? null : (filePaths[0] ?? null);
}

export function chooseBackupFolder(window: BrowserWindow): Promise<string | null> {
  return choosePath(window, { title: 'Keep backups in', properties: ['openDirectory', 'createDirectory'] });
}

/** The page never names a path: what is restored is the file that the person chose in the system's own dialog. */
export class Restoring {
  #file: string | null = null;

  /** Answers its name. */
  async chooseFile(window: BrowserWindow): Promise<string | null> {
    const filters = [{ name: 'Viridian backups', extensions: ['gz', 'age'] }];
    const chosen = await choosePath(window, { title: 'Restore a backup', properties: ['openFile'], filters });
    this.#file = chosen ?? this.#file;
    return chosen && basename(chosen);
  }

  get wouldReplaceData(): boolean {
    return existsSync(join(dataFolderOf('local'), 'viridian.db'));
  }

  /** Answers what went wrong. This computer's own server must have stopped. */
  run(passphrase: string): Promise<string | null> {
    if (this.#file === null) return Promise.resolve('Choose a backup first.');
    const order: RestoreOrder = { file: this.#file, passphrase, dataFolder: dataFolderOf('local') };
    const child = utilityProcess.fork(join(import.meta.dirname, 'restorer.js'), [], {
      serviceName: 'Viridian restore',
    });
    let problem: string | null = 'Restoring stopped before it had finished. Try again.';
    child.once('spawn', () => child.postMessage(order));
    child.once('message', (message) => {
      ({ problem } = RestoreReport.parse(message));
      child.kill();
    });
    return new Promise((resolve) => child.once('exit', () => resolve(problem)));
  }
}
