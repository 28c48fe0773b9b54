import { checkRules } from '#server/features/verifying/rules.ts';
import { viridian } from './node.ts';

export const dataFlags = ({ dataFolder, databaseUrl }) => [
  '--data',
  dataFolder,
  ...(databaseUrl ? ['--database-url', databaseUrl] : []),
];

/** Runs the `viridian` command to its end. */
export const runViridian = (...args) => viridian(args).ended;

export const verify = (place) => runViridian('verify', ...dataFlags(place));

export const SOUND = { code: 0 };

/** The rules that do not hold, without the cost of a process. */
export async function brokenRules(services) {
  const outcomes = await Array.fromAsync(checkRules(services));
  return outcomes.filter(({ fault }) => fault).map(({ claim, fault }) => `${claim}. ${fault}`);
}
