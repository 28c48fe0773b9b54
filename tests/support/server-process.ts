import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataFlags } from './verifying.ts';
import { createPostgresDatabase, IS_POSTGRES, World } from './world.ts';

/** A world whose server is `viridian serve` in a process of its own, on the real clock and with its chores. */
export class ServerProcess extends World {
  constructor(options) {
    super();
    Object.assign(this, { dataFolder: mkdtempSync(join(tmpdir(), 'viridian-test-')), wrapper: [] }, options);
    Object.defineProperty(this, 'now', { get: () => new Date().toISOString() });
  }

  /** Answers once it is ready, and rejects with what it printed if it exits first. */
  async start() {
    if (!('databaseUrl' in this)) this.databaseUrl = IS_POSTGRES ? await createPostgresDatabase() : undefined;
    const command = [process.execPath, 'server/cli.ts', 'serve', '--port', '0', ...dataFlags(this)];
    const [program, ...args] = [...this.wrapper, ...command];
    this.child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.exited = once(this.child, 'close');
    this.printed = '';
    await new Promise((resolve, reject) => {
      const hear = (chunk) => {
        this.printed += chunk;
        if (this.printed.includes(this.admin ? 'is ready at' : 'setup?code=')) resolve();
      };
      for (const output of [this.child.stdout, this.child.stderr]) output.on('data', hear);
      this.exited.then(() => reject(new Error(`The server exited: ${this.printed}`)), reject);
    });
    this.url = /ready at (\S+)/.exec(this.printed)[1];
    this.server = { setupCode: /setup\?code=(\S+)/.exec(this.printed)?.[1] };
    return this;
  }

  /** Answers its exit code. */
  async stop(signal = 'SIGTERM') {
    this.child?.kill(signal);
    return (await this.exited)?.[0];
  }

  async [Symbol.asyncDispose]() {
    await this.stop('SIGKILL');
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}
