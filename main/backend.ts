import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { DURATION, MESSAGES } from '#shared/constants.ts';
import type { Connection } from '#shared/desktop/ipc.ts';
import { readServerAddress } from '#shared/desktop/server-address.ts';
import { health } from '#shared/installation/contract.ts';
import { Credentials } from './credentials.ts';
import { EmbeddedServer, type Observer } from './embedded-server.ts';
import { savePreferences } from './preferences.ts';

const PROBE_TIMEOUT_MS = 10 * DURATION.second;

/** The server that the app is working with, wherever it runs. */
export interface Backend {
  connection: Connection;
  credentials: Credentials;
  origin: () => Promise<string>;
  setupCode(): Promise<string | null>;
  close(): Promise<void>;
}

const dataFolderOf = (kind: 'local' | 'demo'): string =>
  join(app.getPath('userData'), kind === 'demo' ? 'demo' : 'data');

function openBackend(connection: Connection, observer: Observer): Backend {
  // The keychain is shared by every profile of this user, so its accounts name the profile as well as the server.
  const server = connection.kind === 'remote' ? connection.url : connection.kind;
  const credentials = new Credentials(`${server} (${app.getPath('userData')})`);

  if (connection.kind === 'remote') {
    return {
      connection,
      credentials,
      origin: async () => connection.url,
      setupCode: async () => null,
      close: async () => {},
    };
  }
  const embedded = new EmbeddedServer(
    { dataFolder: dataFolderOf(connection.kind), isDemo: connection.kind === 'demo' },
    observer,
  );
  return {
    connection,
    credentials,
    origin: async () => `http://127.0.0.1:${(await embedded.ready).port}`,
    setupCode: async () => (await embedded.ready).setupCode,
    close: () => embedded.stop(),
  };
}

async function problemWithServer(origin: string): Promise<string | undefined> {
  const [attempt] = await Promise.allSettled([
    fetch(origin + health.path, { redirect: 'manual', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }),
  ]);
  if (attempt.status === 'rejected') return MESSAGES.network;
  const [body] = await Promise.allSettled([attempt.value.json()]);
  const isViridian =
    body.status === 'fulfilled' && z.object({ data: health.result }).safeParse(body.value).success;
  return isViridian ? undefined : 'Something answers at that address, but it is not a Viridian server.';
}

export class Backends {
  /** Undefined until the person has chosen a way in. */
  current: Backend | undefined;

  readonly #observer: Observer;

  constructor(initial: Connection | undefined, observer: Observer) {
    this.#observer = observer;
    this.current = initial && openBackend(initial, observer);
  }

  /** Switches to another server and remembers it. Answers what is wrong with the choice, if anything. */
  async choose(choice: Connection): Promise<string | undefined> {
    let connection = choice;
    if (choice.kind === 'remote') {
      const address = readServerAddress(choice.url);
      if ('problem' in address) return address.problem;
      const problem = await problemWithServer(address.origin);
      if (problem) return problem;
      connection = { kind: 'remote', url: address.origin };
    }

    await this.close();
    // Choosing the demo starts it afresh, so that its story ends today.
    if (connection.kind === 'demo') await rm(dataFolderOf('demo'), { recursive: true, force: true });
    savePreferences({ connection });
    this.current = openBackend(connection, this.#observer);
    return undefined;
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    await closing?.close();
  }
}
