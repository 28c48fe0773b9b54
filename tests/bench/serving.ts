import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';

/** Hundredths of a second of processor time, in a second. */
const IDLE_TICKS = 5;

/** A process that prints where it is ready. `startMs` runs from spawning it to its first answer. */
export async function launch(...args) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise((resolve, reject) => {
    child.on('exit', () => reject(new Error(`${args[0]} ended before it was ready.`)));
    createInterface(child.stdout).on(
      'line',
      (line) => line.includes('ready at') && resolve(line.split(' ').at(-1)),
    );
  });
  await (await fetch(new URL('/api/health', url))).arrayBuffer();
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');

  return {
    url,
    startMs: performance.now() - start,
    megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(proc('status'))[1]) / 1024,
    /** Waits until it has caught up with its scheduled work. */
    async settle() {
      const ticks = () =>
        proc('stat')
          .split(' ')
          .slice(13, 15)
          .reduce((sum, each) => sum + Number(each), 0);
      for (let before = -Infinity; ticks() - before > IDLE_TICKS; await pause(1000)) before = ticks();
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

export const launchViridian = (folder, databaseUrl) =>
  launch(
    'build/viridian.mjs',
    'serve',
    '--demo',
    '--port',
    '0',
    '--data',
    folder,
    ...(databaseUrl ? ['--database-url', databaseUrl] : []),
  );
