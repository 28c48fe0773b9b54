/** "Share on this network". Its choice, port and certificate authority are one file in the data folder. */
import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { z } from 'zod';
import type { SharingState } from '#shared/sharing/contract.ts';
import { errorCode } from '../db/database.ts';
import { privateAddresses } from './private-network.ts';
import type { Secrets } from './secrets.ts';
import type { SharedListener } from './shared-listener.ts';

const USUAL_PORT = 4781;

const Kept = z.object({ isOn: z.boolean(), port: z.int(), cert: z.string(), sealedKey: z.string() });
type Kept = z.infer<typeof Kept>;

interface Door {
  answer: RequestListener;
  report: (error: unknown) => void;
}

export interface Sharing {
  state(): SharingState;
  /** Makes sharing possible, and resumes it if it was left on. */
  allow(door: Door): Promise<void>;
  /** A failure shows in the state's `problem`. */
  switchTo(isOn: boolean): Promise<void>;
  close(): Promise<void>;
}

export const SHARING_FILE = 'sharing.json';

const isPortTaken = (error: unknown): boolean => ['EADDRINUSE', 'EACCES'].includes(errorCode(error));

export function createSharing(dataFolder: string, secrets: Secrets): Sharing {
  const file = join(dataFolder, SHARING_FILE);
  let door: Door | undefined;
  let open: { listener: SharedListener; fingerprint: string } | undefined;
  let problem: string | null = null;
  let lastChange = Promise.resolve();

  const read = (): Kept | undefined =>
    existsSync(file) ? Kept.parse(JSON.parse(readFileSync(file, 'utf8'))) : undefined;

  function write(kept: Kept): void {
    writeFileSync(`${file}.new`, JSON.stringify(kept), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }

  async function start({ answer, report }: Door): Promise<void> {
    // Most installations never share, so they do not pay to load this.
    const { createAuthority } = await import('./certificates.ts');
    const { listenOnNetwork } = await import('./shared-listener.ts');
    const kept = read();
    const authority = kept
      ? { cert: kept.cert, key: secrets.decrypt(kept.sealedKey) }
      : await createAuthority();
    const listen = (port: number): Promise<SharedListener> =>
      listenOnNetwork(authority, port, answer, report);
    // Devices keep the address, so the port is free to move only before any has been told it.
    const listener = await listen(kept?.port ?? USUAL_PORT).catch((error: unknown) =>
      !kept && isPortTaken(error) ? listen(0) : Promise.reject(error),
    );
    open = { listener, fingerprint: new X509Certificate(authority.cert).fingerprint256 };
    write({
      isOn: true,
      port: listener.port,
      cert: authority.cert,
      sealedKey: secrets.encrypt(authority.key),
    });
  }

  function close(): void {
    open?.listener.close();
    open = undefined;
  }

  async function change(isOn: () => boolean): Promise<void> {
    problem = null;
    if (!door) return;
    try {
      if (isOn()) return open ? undefined : await start(door);
      close();
      const kept = read();
      if (kept) write({ ...kept, isOn: false });
    } catch (error) {
      close();
      door.report(error);
      problem = isPortTaken(error)
        ? `Another program is using port ${read()?.port}. Close it, then switch sharing on again.`
        : 'The file sharing.json in the data folder cannot be read or written. If it is damaged, remove it and pair each device again.';
    }
  }

  const inTurn = (isOn: () => boolean): Promise<void> => (lastChange = lastChange.then(() => change(isOn)));

  return {
    state: () => ({
      isPossible: door !== undefined,
      isOn: open !== undefined,
      addresses: open ? privateAddresses().map((address) => `https://${address}:${open?.listener.port}`) : [],
      fingerprint: open?.fingerprint ?? null,
      connected: open?.listener.countConnected() ?? 0,
      problem,
    }),
    allow(given) {
      door = given;
      return inTurn(() => read()?.isOn ?? false);
    },
    switchTo: (isOn) => inTurn(() => isOn),
    close: () => lastChange.then(close),
  };
}
