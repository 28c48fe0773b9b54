import { ServerNode } from './node.ts';
import { createPostgresDatabase, IS_POSTGRES } from './world.ts';

export const nodeOn = (databaseUrl) =>
  Object.assign(new ServerNode(databaseUrl ? ['--database-url', databaseUrl] : []), { databaseUrl });

/** On SQLite, or PostgreSQL under `npm run test:postgres`. */
export const nodeOnOwnDatabase = async () => nodeOn(IS_POSTGRES ? await createPostgresDatabase() : undefined);
