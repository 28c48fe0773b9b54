import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../support/served.ts';
import { widenNetwork } from './widening.ts';

export const CLINICS = { small: 50, big: 500 };

export const sqliteFileOf = (folder) => join(folder, 'demo', 'viridian.db');

/** Answers the data folder of a network, which is generated unless VIRIDIAN_BENCH_DATA already holds it. */
export async function generateNetwork(size) {
  const folder = join(process.env.VIRIDIAN_BENCH_DATA, size);
  if (existsSync(folder)) return folder;
  console.log(`Generating ${CLINICS[size]} clinics.`);
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  await (await serve('--demo', '--data', partial)).stop();
  widenNetwork(sqliteFileOf(partial), CLINICS[size]);
  renameSync(partial, folder);
  return folder;
}
