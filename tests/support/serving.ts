import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command that serves, and waits until it is ready. */
export async function serveWith(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const ended = once(child, 'exit');
  let printed = '';
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => /is ready at \S+\n/.test((printed += chunk)) && resolve());
    ended.then(([code]) => reject(new Error(`It ended with ${code}, having printed: ${printed}`)), reject);
  });

  return {
    url: /ready at (\S+)/.exec(printed)[1],
    printed: () => printed,
    async stop() {
      child.kill();
      await ended;
    },
  };
}

/** Runs the built `viridian serve`, on a free port unless the flags name one. */
export const runServer = (...flags) =>
  serveWith(process.execPath, ['build/viridian.mjs', 'serve', '--port', '0', ...flags]);
