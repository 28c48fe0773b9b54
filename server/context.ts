import type { Database, Db } from './db/database.ts';
import type { Documents } from './documents/documents.ts';
import type { Secrets } from './services/secrets.ts';

/** The only source of the time. It answers an ISO instant in UTC. */
export type Clock = () => string;

export const systemClock: Clock = () => new Date().toISOString();

/** What a running server is made of. */
export interface Services {
  database: Database;
  clock: Clock;
  secrets: Secrets;
  documents: Documents;
}

export interface Person {
  id: string;
  name: string;
}

/** One person's change, inside its transaction. */
export interface Work {
  tx: Db;
  actor: Person;
  now: string;
}
