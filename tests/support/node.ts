import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setUp } from '#shared/installation/contract.ts';
import { Client } from './client.ts';
import { PASSWORD, SETUP } from './world.ts';

const { NODE_COMPILE_CACHE } = process.env;

/** The real `viridian` command. It inherits no setting from whoever runs the tests. */
export function viridian(args, env = {}, wrapper = []) {
  const [program, ...rest] = [...wrapper, process.execPath, 'server/cli.ts', ...args];
  const child = spawn(program, rest, { env: { TZ: 'UTC', NODE_COMPILE_CACHE, ...env } });
  const command = { child, printed: '' };
  for (const output of [child.stdout, child.stderr])
    output.setEncoding('utf8').on('data', (text) => (command.printed += text));
  command.ended = once(child, 'close').then(([code]) => ({ code, printed: command.printed }));
  return command;
}

/** A `viridian serve` process, with a data folder of its own. Clients and builders take it for a world. */
export class ServerNode {
  dataFolder = mkdtempSync(join(tmpdir(), 'viridian-node-'));
  nobody = new Client(this);
  /** A command to run it under. */
  wrapper = [];

  constructor(flags = [], env = {}) {
    Object.assign(this, { flags, env });
  }

  get now() {
    return new Date().toISOString();
  }

  get printed() {
    return this.command.printed;
  }

  /** Its whole log lines so far. */
  get log() {
    return Array.from(this.printed.match(/^\{.*\n/gm) ?? [], (line) => JSON.parse(line));
  }

  get setupCode() {
    return /setup\?code=(\S+)/.exec(this.printed)?.[1];
  }

  /** Fails with what it printed, if it ends instead. */
  async start() {
    const flags = ['--port', '0', '--metrics-port', '0', '--data', this.dataFolder, ...this.flags];
    this.command = viridian(['serve', ...flags], this.env, this.wrapper);
    await new Promise((resolve, reject) => {
      this.command.child.stdout.on('data', () => /Metrics are at \S+\n/.test(this.printed) && resolve());
      void this.command.ended.then(({ code, printed }) => reject(new Error(`${code} ${printed}`)));
    });
    this.url = /is ready at (\S+)/.exec(this.printed)[1];
    return this;
  }

  async setUp() {
    await this.nobody.call(setUp, { ...SETUP, setupCode: this.setupCode });
    this.admin = await this.signIn(SETUP.admin.email);
    return this;
  }

  signIn(email, password = PASSWORD) {
    return new Client(this, { email, password }).signIn();
  }

  /** The same sign-in, calling this node. */
  visitedBy(client) {
    return Object.assign(new Client(this), client, { world: this });
  }

  async metrics() {
    return (await fetch(/Metrics are at (\S+)/.exec(this.printed)[1])).text();
  }

  async readiness() {
    const answer = await fetch(`${this.url}/api/ready`);
    return [answer.status, ...(await answer.json()).problems];
  }

  /** Answers its exit code. */
  async stop(signal = 'SIGTERM') {
    this.command?.child.kill(signal);
    return (await this.command?.ended)?.code;
  }

  async [Symbol.asyncDispose]() {
    await this.stop('SIGKILL');
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}
