import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

export const chromiumPath = () =>
  process.env.CHROMIUM_PATH ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();

/** Runs the built `viridian serve` on a free port. */
export async function serve(...flags) {
  const child = spawn(process.execPath, ['build/viridian.mjs', 'serve', '--port', '0', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed, { timeout: 60_000 }).toContain('is ready at');

  return {
    url: /ready at (\S+)/.exec(printed)[1],
    printed: () => printed,
    async stop() {
      if (child.exitCode !== null) return;
      child.kill();
      await once(child, 'exit');
    },
  };
}
