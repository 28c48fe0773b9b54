import { COMPILE_CACHE } from '../cache.ts';
import { compile } from '../compile.ts';
import { requireElectron } from '../electron.ts';
import { runOrExit } from '../processes.ts';

const SUITES = ['unit', 'api', 'journeys'];

// `npm test` runs every suite; `npm test -- api orders` runs one, passing the rest to its runner.
const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !SUITES.includes(chosen)) {
  console.error(`Usage: npm test [-- ${SUITES.join('|')} [arguments for its runner]]`);
  process.exit(2);
}

// The tests start hundreds of processes and threads, and each would otherwise compile the server anew.
process.env.NODE_COMPILE_CACHE = COMPILE_CACHE;

async function runJourneys(): Promise<void> {
  await compile();
  await runOrExit('playwright', ['test', ...args], { VIRIDIAN_TEST_ELECTRON: requireElectron().executable });
}

if (chosen !== 'journeys')
  await runOrExit('vitest', ['run', ...(chosen ? ['--project', chosen] : []), ...args]);
if (chosen === undefined || chosen === 'journeys') await runJourneys();
