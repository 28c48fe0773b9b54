import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '../compile.ts';
import { requireElectron } from '../electron.ts';
import { runOrExit } from '../processes.ts';

const BENCHMARKS: Record<string, string[]> = {
  sqlite: ['tests/bench/calls.ts', 'sqlite'],
  postgres: ['tests/bench/calls.ts', 'postgres'],
  lists: ['tests/bench/lists.ts'],
  insights: ['tests/bench/insights.ts'],
  register: ['tests/bench/register.ts'],
  desktop: ['tests/bench/desktop.ts'],
};

const chosen = process.argv.slice(2);
if (chosen.some((name) => !(name in BENCHMARKS))) {
  console.error(`Usage: npm run bench [-- ${Object.keys(BENCHMARKS).join('|')} ...]`);
  process.exit(2);
}

if (!process.env.VIRIDIAN_BENCH_DATA) {
  const folder = (process.env.VIRIDIAN_BENCH_DATA = mkdtempSync(join(tmpdir(), 'viridian-networks-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}

await compile();
for (const [name, script] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  if (name === 'desktop')
    await runOrExit('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', process.execPath, ...script], {
      VIRIDIAN_TEST_ELECTRON: requireElectron().executable,
    });
  else await runOrExit(process.execPath, script);
}
