import { runOrExit } from '../processes.ts';

// Keeps what every later version is held to: today's API, or a data folder in today's format.
const [chosen, ...args] = process.argv.slice(2);
if (chosen === 'api') await runOrExit(process.execPath, ['tests/releases/freeze-api.ts', ...args]);
else if (chosen === 'data') await runOrExit('vitest', ['run', '--config', 'tests/releases/vitest.config.ts']);
else {
  console.error('Usage: npm run freeze -- data | api [--breaking]');
  process.exitCode = 2;
}
