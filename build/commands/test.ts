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

async function runJourneys(): Promise<void> {
  await compile();
  const env = { VIRIDIAN_TEST_ELECTRON: requireElectron().executable };
  if (process.platform !== 'linux') return runOrExit('playwright', ['test', ...args], env);
  return runOrExit('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', 'playwright', 'test', ...args], env);
}

if (chosen !== 'journeys')
  await runOrExit('vitest', ['run', ...(chosen ? ['--project', chosen] : []), ...args]);
if (chosen === undefined || chosen === 'journeys') await runJourneys();
