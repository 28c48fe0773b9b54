import { join } from 'node:path';
import { type Dialect, Kysely } from 'kysely';
import type { Engine } from './migration.ts';
import { camelCaseRows } from './names.ts';
import { postgresDialect } from './postgres.ts';
import { asideDialect, openSqlite, sqliteDialect, sqliteDialects } from './sqlite.ts';
import { openSqliteReader } from './statements.ts';
import type { Tables } from './tables/index.ts';

export const SQLITE_FILE = 'viridian.db';

interface Connections {
  engine: Engine;
  writer: Kysely<Tables>;
  reader: Kysely<Tables>;
  aside: Kysely<Tables>;
  copyBeforeMigration?: (migration: string) => Promise<unknown>;
}

const connect = (dialect: Dialect): Kysely<Tables> =>
  new Kysely<Tables>({ dialect, plugins: [camelCaseRows] });

export async function openConnections(dataFolder: string, url: string | undefined): Promise<Connections> {
  if (url) {
    const pool = connect(await postgresDialect(url));
    return { engine: 'postgres', writer: pool, reader: pool, aside: pool };
  }
  const connections = openSqlite(join(dataFolder, SQLITE_FILE));
  const { writer, reader } = sqliteDialects(connections);
  return {
    engine: 'sqlite',
    writer: connect(writer),
    reader: connect(reader),
    aside: connect(asideDialect(join(dataFolder, SQLITE_FILE))),
    copyBeforeMigration: (migration) => connections.writer.backup(join(dataFolder, `before-${migration}.db`)),
  };
}

/** For a worker, to a database that the server has already opened. It is not confined. */
export async function openReader(dataFolder: string, url: string | undefined): Promise<Kysely<Tables>> {
  return connect(
    url ? await postgresDialect(url) : sqliteDialect(openSqliteReader(join(dataFolder, SQLITE_FILE))),
  );
}
