import { rm } from 'node:fs/promises';
import { MESSAGES } from '#shared/constants.ts';
import type { Choice, ChoiceOutcome, Connection } from '#shared/desktop/ipc.ts';
import { readServerAddress } from '#shared/desktop/server-address.ts';
import { type Backend, dataFolderOf, type Host, openBackend } from './backend.ts';
import { Line, PROBE_TIMEOUT_MS } from './line.ts';
import { fingerprintOf, offeredAuthority } from './pinning.ts';
import { savePreferences } from './preferences.ts';

const PROBLEMS = {
  down: MESSAGES.network,
  foreign: 'Something answers at that address, but it is not a Viridian server.',
  untrusted:
    "This computer does not trust that server's certificate. Check the address, and this computer's date.",
};

/** `pinned` is the fingerprint that is already trusted, which needs no second comparing. */
async function examine(choice: Choice, pinned: string | undefined): Promise<Connection | ChoiceOutcome> {
  if (choice.kind !== 'remote') return choice;
  const address = readServerAddress(choice.url);
  if ('problem' in address) return address;
  const { origin: url } = address;
  const found = await new Line(async () => url).sound();
  if (found !== 'untrusted') return found === 'up' ? { kind: 'remote', url } : { problem: PROBLEMS[found] };

  const [offer] = await Promise.allSettled([offeredAuthority(url, AbortSignal.timeout(PROBE_TIMEOUT_MS))]);
  const certificate = offer.status === 'fulfilled' && offer.value;
  if (!certificate) return { problem: PROBLEMS.untrusted };
  const fingerprint = fingerprintOf(certificate);
  if (fingerprint !== choice.fingerprint && fingerprint !== pinned) return { toCompare: fingerprint };
  const foundPinned = await new Line(async () => url, certificate).sound();
  return foundPinned === 'up' ? { kind: 'remote', url, certificate } : { problem: PROBLEMS[foundPinned] };
}

export class Backends {
  /** Undefined until the person has chosen a way in. */
  current: Backend | undefined;

  readonly #host: Host;
  #isReplacing = false;

  constructor(initial: Connection | undefined, host: Host) {
    this.#host = host;
    this.current = initial && openBackend(initial, host);
  }

  async require(): Promise<Backend> {
    const { current } = this;
    if (!current) throw new Error('No server has been chosen.');
    await current.ready;
    return current;
  }

  /** Switches to another server and remembers it. `mayLeave` is asked once the new one is known to be good. */
  async choose(choice: Choice, mayLeave: () => boolean): Promise<ChoiceOutcome> {
    const before = this.current?.connection;
    const pinned = before?.kind === 'remote' ? before.certificate : undefined;
    const connection = await examine(choice, pinned && fingerprintOf(pinned));
    if (!('kind' in connection)) return connection;
    if (connection.kind === 'local' && before?.kind === 'local') return { problem: null };
    if (this.#isReplacing || !mayLeave()) return { problem: 'Nothing was changed.' };

    await this.close();
    // Choosing the demo starts it afresh, so that its story ends today.
    if (connection.kind === 'demo') await rm(dataFolderOf('demo'), { recursive: true, force: true });
    savePreferences({ connection });
    this.current = openBackend(connection, this.#host);
    return { problem: null };
  }

  /** Stops whichever server is in use for the work. Then it opens this computer's, or after a problem the same again. */
  async replaceLocal(work: () => Promise<string | null>): Promise<string | null> {
    if (this.#isReplacing) return 'A backup is being restored.';
    this.#isReplacing = true;
    const before = this.current?.connection;
    const problem = await this.close()
      .then(work)
      .finally(() => (this.#isReplacing = false));
    const connection = problem === null ? ({ kind: 'local' } as const) : before;
    if (connection) savePreferences({ connection });
    this.current = connection && openBackend(connection, this.#host);
    return problem;
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    await closing?.ready;
    await closing?.close();
  }
}
