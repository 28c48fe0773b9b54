import { type Dialect, PostgresDialect } from 'kysely';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

/** Answers the same JavaScript types as SQLite does: numbers for sums and money, ISO text for dates. */
export async function postgresDialect(url: string): Promise<Dialect> {
  // Loaded on demand: an embedded server never needs it.
  const { default: pg } = await import('pg');
  const { builtins } = pg.types;
  const types = new pg.TypeOverrides();
  const readTimestamp: (text: string) => Date = pg.types.getTypeParser(builtins.TIMESTAMPTZ);
  types.setTypeParser(builtins.INT8, Number);
  types.setTypeParser(builtins.NUMERIC, Number);
  types.setTypeParser(builtins.DATE, String);
  types.setTypeParser(builtins.TIMESTAMPTZ, (text: string) => readTimestamp(text).toISOString());

  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // Without a listener, a connection that the database drops while idle would end the process.
  pool.on('error', (error) => console.error(`A PostgreSQL connection was lost: ${error.message}`));
  return new PostgresDialect({ pool });
}
