import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit } from './processes.ts';
import { root } from './runtime.mjs';

const SOURCES = [
  '{main,preload,renderer,server,shared}/**/*.*',
  'package*.json',
  'electron.vite.config.ts',
  'build/blueprint-theme.ts',
];

export const buildStamp: string = join(root, 'out', '.built-from');

function hashSources(): string {
  const hash = createHash('sha256');
  for (const file of globSync(SOURCES, { cwd: root }).toSorted()) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** Builds the app into `out`, unless it is already built from these sources. */
export async function compile(): Promise<void> {
  const sources = hashSources();
  if (existsSync(buildStamp) && readFileSync(buildStamp, 'utf8') === sources) return;
  console.log('Building Viridian.');
  await runOrExit('electron-vite', ['build', '--logLevel', 'warn']);
  writeFileSync(buildStamp, sources);
}
