import type { Database, Db } from './db/database.ts';
import type { Documents } from './documents/documents.ts';
import type { FaultReporter } from './features/faults/reporter.ts';
import type { Analyst } from './insights/analyst.ts';
import type { FileStore } from './services/file-store.ts';
import type { LiveHub } from './services/live-hub.ts';
import type { OutsideCalls } from './services/outside-calls.ts';
import type { Secrets } from './services/secrets.ts';
import type { Sharing } from './services/sharing.ts';

/** The only source of the time. It answers an ISO instant in UTC. */
export type Clock = () => string;

export const systemClock: Clock = () => new Date().toISOString();

/** What a running server is made of. */
export interface Services {
  database: Database;
  clock: Clock;
  secrets: Secrets;
  documents: Documents;
  analyst: Analyst;
  faults: FaultReporter;
  files: FileStore;
  live: LiveHub;
  sharing: Sharing;
  outside: OutsideCalls;
  /** The data folder, while it holds the database too. Undefined on PostgreSQL. */
  sqliteFolder: string | undefined;
  /** The port is 0 until the server listens. */
  listening: { port: number };
}

export interface Person {
  id: string;
  name: string;
}

/** A change inside its transaction. */
export interface Change {
  tx: Db;
  now: string;
}

/** One person's change. */
export interface Work extends Change {
  actor: Person;
}

/** A change that crosses tenants, such as granting access or telling someone else. */
export interface RootChange {
  /** The transaction, not confined to the caller. */
  root: Db;
  now: string;
}

export interface RootWork extends RootChange {
  actor: Person;
}
