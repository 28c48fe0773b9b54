import { AsyncLocalStorage } from 'node:async_hooks';
import type { Kysely, KyselyPlugin } from 'kysely';
import { openConnections } from './connections.ts';
import { migrate } from './migrate.ts';
import type { Tables } from './tables/index.ts';

export { v7 as newId } from 'uuid';

export type Db = Kysely<Tables>;

export interface Database {
  /** For reading outside a transaction. Using it inside one throws. */
  read: Db;
  /** The same, for what may be slow. On SQLite each query goes to another thread. */
  readAside: Db;
  /** The only way to write. The work may run again after a deadlock, so it must await only its own queries. */
  transact<Result>(work: (tx: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const DEADLOCK_ATTEMPTS = 4;
export const POSTGRES_DUPLICATE = '23505';
const POSTGRES_DEADLOCK = '40P01';

const openTransaction = new AsyncLocalStorage<true>();

function refuseInsideTransaction(): void {
  if (openTransaction.getStore()) {
    throw new Error('The root connection was used inside a transaction, which could hang. Use `tx`.');
  }
}

const rootConnectionGuard: KyselyPlugin = {
  transformQuery({ node }) {
    refuseInsideTransaction();
    return node;
  },
  transformResult: ({ result }) => Promise.resolve(result),
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Opens PostgreSQL when given its URL, else SQLite in the data folder, and brings it up to date. */
export async function openDatabase(dataFolder: string, url?: string): Promise<Database> {
  const { engine, writer, reader, aside, copyBeforeMigration } = await openConnections(dataFolder, url);

  async function transact<Result>(work: (tx: Db) => Promise<Result>, attempt = 1): Promise<Result> {
    refuseInsideTransaction();
    try {
      return await writer.transaction().execute((tx) => openTransaction.run(true, work, tx));
    } catch (error) {
      if (errorCode(error) !== POSTGRES_DEADLOCK || attempt === DEADLOCK_ATTEMPTS) throw error;
      return transact(work, attempt + 1);
    }
  }

  async function close(): Promise<void> {
    for (const connection of new Set([aside, reader, writer])) await connection.destroy();
  }

  try {
    await migrate(writer, engine, copyBeforeMigration);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    read: reader.withPlugin(rootConnectionGuard),
    readAside: aside.withPlugin(rootConnectionGuard),
    transact,
    close,
  };
}
