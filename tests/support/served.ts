import { spawnSync } from 'node:child_process';
import { encodeRequest } from '#shared/api/request.ts';
import { signIn } from '#shared/auth/contract.ts';
import { hasDemoCopies, newRunFolder, placeDemo } from './demo-copies.ts';
import { runServer } from './serving.ts';

export { serveWith } from './serving.ts';

/** The first of these programs that is on the path. */
function find(...programs) {
  const [path] = spawnSync('which', programs, { encoding: 'utf8' }).stdout.split('\n');
  if (!path) throw new Error(`Install ${programs.join(' or ')}, or set CHROMIUM_PATH.`);
  return path;
}

export const chromiumPath = () => process.env.CHROMIUM_PATH ?? find('chromium');

/** The headless shell draws the same pages without the browser's own toolbar, tabs and services around them. */
export const headlessChromium = () => ({
  executablePath: process.env.CHROMIUM_PATH ?? find('chromium-headless-shell', 'chromium'),
  args: ['--disable-gpu'],
});

/** Runs the built `viridian serve`, on a free port unless the flags name one. */
export async function serve(...flags) {
  if (!flags.includes('--demo') || !hasDemoCopies()) return runServer(...flags);
  if (!flags.includes('--data')) return serve(...flags, '--data', newRunFolder());
  await placeDemo(flags[flags.indexOf('--data') + 1]);
  return runServer(...flags);
}

/** Signs in over plain HTTP, and answers a function that makes calls as that person. */
export async function callerAt(url, credentials) {
  const send = async (call, input, token = '') => {
    const { method, url: path, body } = encodeRequest(call, input);
    const headers = {
      authorization: `Bearer ${token}`,
      'idempotency-key': crypto.randomUUID(),
      ...(body && { 'content-type': 'application/json' }),
    };
    const answer = await (
      await fetch(url + path, { method, headers, body: body && JSON.stringify(body) })
    ).json();
    return answer.data ?? Promise.reject(new Error(`${path}: ${answer.msg}`));
  };
  const { token, user } = await send(signIn, credentials);
  return Object.assign((call, input = {}) => send(call, input, token.accessToken), { user });
}
