/** The demo takes several seconds to make, so a run of the journeys makes it once and hands out copies. */
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { COST, hashPassword } from '#server/features/auth/passwords.ts';
import { runServer } from './serving.ts';
import { DEMO_PASSWORD } from './steps.ts';

/** Playwright's global set-up: a folder that the run's workers share. */
export default function shareFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'viridian-run-'));
  process.env.VIRIDIAN_TEST_RUN_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Outside a run of the journeys, as in the benchmarks, each demo is made afresh. */
export const hasDemoCopies = () => process.env.VIRIDIAN_TEST_RUN_FOLDER !== undefined;

export const newRunFolder = () => mkdtempSync(join(process.env.VIRIDIAN_TEST_RUN_FOLDER, 'data-'));

/** Each hash names its own cost, so the server checks a cheap one as it does any other. */
async function hashCheaply(demo) {
  Object.assign(COST, { N: 2 ** 8, p: 1 });
  const database = new Sqlite(join(demo, 'viridian.db'));
  database
    .prepare('update users set password_hash = ? where password_hash is not null')
    .run(await hashPassword(DEMO_PASSWORD));
  database.close();
}

async function makeOriginal(original) {
  const folder = newRunFolder();
  await (await runServer('--demo', '--data', folder)).stop();
  await hashCheaply(join(folder, 'demo'));
  try {
    renameSync(join(folder, 'demo'), original);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(original)) throw error;
  }
}

/** Puts the demo where a server with this data folder, or the app with this profile, looks for it. */
export async function placeDemo(folder) {
  const [original, copy] = [join(process.env.VIRIDIAN_TEST_RUN_FOLDER, 'demo'), join(folder, 'demo')];
  if (existsSync(copy)) return;
  if (!existsSync(original)) await makeOriginal(original);
  cpSync(original, copy, { recursive: true });
}
