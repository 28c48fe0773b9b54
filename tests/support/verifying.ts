import { execFile } from 'node:child_process';
import { checkRules } from '#server/features/verifying/rules.ts';

export const dataFlags = ({ dataFolder, databaseUrl }) => [
  '--data',
  dataFolder,
  ...(databaseUrl ? ['--database-url', databaseUrl] : []),
];

/** Runs the `viridian` command to its end. */
export const viridian = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['server/cli.ts', ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, printed: stdout + stderr }),
    );
  });

export const verify = (place) => viridian('verify', ...dataFlags(place));

export const SOUND = { code: 0 };

/** The rules that do not hold, without the cost of a process. */
export async function brokenRules(services) {
  const outcomes = await Array.fromAsync(checkRules(services));
  return outcomes.filter(({ fault }) => fault).map(({ claim, fault }) => `${claim}. ${fault}`);
}
