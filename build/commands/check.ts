import { run } from '../processes.ts';

const codes = [
  await run('prettier', ['--check', '--log-level', 'warn', '.']),
  await run('oxlint', ['--type-aware', '--deny-warnings']),
  await run('tsc', []),
];
const hasPassed = codes.every((code) => code === 0);
console.log(hasPassed ? 'Format, lint and types are clean.' : 'The check failed.');
process.exitCode = hasPassed ? 0 : 1;
