import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client as Postgres } from 'pg';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { startServer } from '#server/server.ts';
import { setUp } from '#shared/installation/contract.ts';
import { Client } from './client.ts';

export const START = '2026-03-02T01:00:00.000Z';
export const PASSWORD = 'Test-Password-1!';
export const IS_POSTGRES = Boolean(process.env.VIRIDIAN_TEST_POSTGRES);

export const CLINIC = {
  name: 'Marsh Manly',
  street: '8 The Corso',
  suburb: 'Manly',
  state: 'NSW',
  postcode: '2095',
  timeZone: 'Australia/Sydney',
};

export const SETUP = {
  admin: { firstName: 'Ada', lastName: 'Marsh', email: 'ada@clinic.test', password: PASSWORD },
  region: 'AU',
  seller: {
    name: 'Marsh Medical Supply',
    taxNumber: '51824753556',
    address: '1 Harbour Street\nSydney NSW 2000',
    email: 'accounts@clinic.test',
    paymentTermsDays: 14,
    paymentInstructions: 'Pay by transfer.',
  },
  organization: { name: 'Marsh Aesthetics' },
  clinic: CLINIC,
};

export async function createPostgresDatabase() {
  const url = new URL(process.env.VIRIDIAN_TEST_POSTGRES);
  const client = new Postgres(url.href);
  await client.connect();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await client.query(`create database ${name}`);
  await client.end();
  url.pathname = name;
  return url.href;
}

/** A real server on a database of its own: SQLite, or PostgreSQL under `npm run test:postgres`. */
export class World {
  now = START;
  nobody = new Client(this);

  async start(options = {}) {
    this.dataFolder ??= mkdtempSync(join(tmpdir(), 'viridian-test-'));
    this.databaseUrl ??= IS_POSTGRES ? await createPostgresDatabase() : undefined;
    const { dataFolder, databaseUrl } = this;
    this.server = await startServer({
      dataFolder,
      databaseUrl,
      host: '127.0.0.1',
      port: 0,
      clock: () => this.now,
      withoutChores: true,
      ...options,
    });
    this.url = `http://127.0.0.1:${this.server.port}`;
    this.database = this.server.services.database;
    return this;
  }

  async setUp(details = SETUP) {
    ({ recoveryCode: this.recoveryCode } = await this.nobody.call(setUp, {
      ...details,
      setupCode: this.server.setupCode,
    }));
    this.admin = await this.signIn(details.admin.email);
    return this;
  }

  signIn(email, password = PASSWORD) {
    return new Client(this, { email, password }).signIn();
  }

  wait(milliseconds) {
    this.now = new Date(Date.parse(this.now) + milliseconds).toISOString();
  }

  async stop() {
    await this.server?.close();
    this.server = undefined;
  }

  async [Symbol.asyncDispose]() {
    await this.stop();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}

/** One set-up world for a file's tests. Each test starts at the same time of day. */
export function useWorld(details = SETUP) {
  const world = new World();
  beforeAll(async () => {
    await world.start();
    await world.setUp(details);
  });
  beforeEach(() => {
    world.now = START;
  });
  afterAll(() => world[Symbol.asyncDispose]());
  return world;
}
