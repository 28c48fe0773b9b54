import { type Dialect, PostgresDialect, PostgresQueryCompiler, type QueryCompiler } from 'kysely';
import { escapedName } from './names.ts';
import { log } from '../monitoring/log.ts';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

const UNREACHABLE = 'PostgreSQL could not be reached';
/** The driver gives most of these no code. */
const LOST = new RegExp(
  `^(${UNREACHABLE}|Connection terminated|Client has encountered a connection error|terminating connection)`,
);
/** Shut down, crashed, or starting up. */
const STOPPED_CODES = /^57P0[123]$/;

/** A socket's own error says nothing of whose socket it was. */
const losses = new WeakSet<Error>();

export function isConnectionLost(error: Error): boolean {
  const isStopped = 'code' in error && STOPPED_CODES.test(String(error.code));
  return isStopped || losses.has(error) || LOST.test(error.message);
}

function reportLostConnection(error: Error): void {
  if (!losses.has(error)) log.warn({ err: error }, 'A PostgreSQL connection was lost');
  losses.add(error);
}

function refuseAsUnreachable(cause: NodeJS.ErrnoException): never {
  const error = new Error(`${UNREACHABLE}: ${cause.message || cause.code}`, { cause });
  throw Object.assign(error, { code: cause.code });
}

class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier = escapedName;
}

class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}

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
    // Finds out a database whose machine has gone without closing its connections.
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  // Without these listeners, a connection that the database drops, idle or in use, would end the process.
  pool.on('error', reportLostConnection);
  pool.on('connect', (client) => client.on('error', reportLostConnection));
  return new SnakeCaseDialect({
    pool: {
      connect: () => pool.connect().catch(refuseAsUnreachable),
      end: () => pool.end(),
      options: pool.options,
    },
  });
}
