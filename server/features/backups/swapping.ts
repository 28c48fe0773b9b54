/**
 * Puts a checked backup in the place of the present data, which is set aside and never deleted.
 * Each step is a rename, and the folder's name says how far it has come, so the next start finishes what a crash cut off.
 */
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SQLITE_FILE } from '../../db/connections.ts';
import { FILES_FOLDER } from '../../services/file-store.ts';
import { KEY_FILE } from '../../services/secrets.ts';
import { SHARING_FILE } from '../../services/sharing.ts';

export const STAGES = {
  unpacking: 'restore-unpacking',
  checked: 'restore-checked',
  placing: 'restore-placing',
};

const SET_ASIDE = 'before-restore';
const DATA = [SQLITE_FILE, `${SQLITE_FILE}-wal`, `${SQLITE_FILE}-shm`, KEY_FILE, SHARING_FILE, FILES_FOLDER];

function moveData(from: string, to: string): void {
  for (const name of DATA.filter((each) => existsSync(join(from, each)))) {
    mkdirSync(to, { recursive: true, mode: 0o700 });
    renameSync(join(from, name), join(to, name));
  }
}

/** Answers where the earlier data now is, if there was any. */
export function finishRestore(dataFolder: string): string | undefined {
  const [checked, placing] = [join(dataFolder, STAGES.checked), join(dataFolder, STAGES.placing)];
  if (existsSync(checked)) {
    moveData(dataFolder, join(checked, SET_ASIDE));
    renameSync(checked, placing);
  }
  if (!existsSync(placing)) return undefined;

  moveData(placing, dataFolder);
  let earlier: string | undefined;
  if (existsSync(join(placing, SET_ASIDE))) {
    for (let copy = 1; earlier === undefined || existsSync(earlier); copy++)
      earlier = join(dataFolder, `${SET_ASIDE}-${copy}`);
    renameSync(join(placing, SET_ASIDE), earlier);
  }
  rmSync(placing, { recursive: true });
  return earlier;
}
