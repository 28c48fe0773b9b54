import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MOUNTING = 'mount -t tmpfs -o size=48m tmpfs "$0" && echo mounted && exec cat';

/** A real file system of 48 MB over a folder. It is in namespaces of its own, so it needs no root and cannot be left behind. */
export async function mountSmallDisk(folder) {
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', MOUNTING, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(holder, 'exit');
  await Promise.race([
    once(holder.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('This test needs Linux with user namespaces.'))),
  ]);
  const path = `/proc/${holder.pid}/root${folder}`;
  const ballast = join(path, 'ballast');
  const freeBytes = () => statfsSync(path).bavail * statfsSync(path).bsize;

  return {
    /** How this process reaches it. */
    path,
    /** What a command is prefixed with to see it. */
    wrapper: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials', '--wd'],
    freeBytes,
    fill(leaving = 0) {
      try {
        writeFileSync(ballast, Buffer.alloc(freeBytes() - leaving), { flag: 'a' });
      } catch (error) {
        // The server has written meanwhile.
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
    async [Symbol.asyncDispose]() {
      holder.stdin.end();
      await exited;
    },
  };
}
