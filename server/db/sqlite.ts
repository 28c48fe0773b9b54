import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  type QueryCompiler,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type SqliteStatement,
} from 'kysely';
import { escapedName } from './names.ts';

const STATEMENT_CACHE_SIZE = 500;

type Row = Record<string, unknown>;

interface Statement extends SqliteStatement {
  isPlainRead: boolean;
}

interface Cached extends SqliteDatabase {
  prepare(text: string): Statement;
}

/** SQLite has no booleans: they go in as 0 and 1, and come back by their column's declared type. */
function withBooleans(statement: Sqlite.Statement<unknown[], Row>): Statement {
  const columns = statement.reader ? statement.columns() : [];
  const booleans = columns.filter(({ type }) => type?.toLowerCase() === 'boolean').map(({ name }) => name);
  const bind = (values: readonly unknown[]): unknown[] =>
    values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  const convert = (row: Row): Row => {
    for (const name of booleans) if (row[name] !== null) row[name] = row[name] === 1;
    return row;
  };
  return {
    reader: statement.reader,
    isPlainRead: statement.reader && statement.readonly,
    run: (values) => statement.run(bind(values)),
    all: (values) => statement.all(bind(values)).map(convert),
    iterate: (values) => Iterator.from(statement.iterate(bind(values))).map(convert),
  };
}

function withStatementCache(connection: Sqlite.Database): Cached {
  const statements = new Map<string, Statement>();
  return {
    get inTransaction() {
      return connection.inTransaction;
    },
    close: () => connection.close(),
    prepare(text) {
      const known = statements.get(text);
      if (known) return known;
      if (statements.size >= STATEMENT_CACHE_SIZE) statements.clear();
      const statement = withBooleans(connection.prepare<unknown[], Row>(text));
      statements.set(text, statement);
      return statement;
    },
  };
}

/**
 * A commit empties every other connection's page cache. So while neither is in a transaction, and both
 * would answer the same, the reader has the writer read for it.
 */
function borrowingFrom(writer: Cached, reader: Cached): SqliteDatabase {
  return {
    get inTransaction() {
      return reader.inTransaction;
    },
    close: () => reader.close(),
    prepare(text) {
      const borrowed = writer.inTransaction || reader.inTransaction ? undefined : writer.prepare(text);
      if (!borrowed?.isPlainRead) return reader.prepare(text);
      // A stream stays open across other work, and would keep the writer from writing.
      return { ...borrowed, iterate: (values) => reader.prepare(text).iterate(values) };
    },
  };
}

/** Takes the write lock at the start, so that a transaction never fails halfway for want of it. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** SQLite can roll a migration back, but Kysely wraps one in a transaction only when told so. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class SnakeCaseCompiler extends SqliteQueryCompiler {
  protected override sanitizeIdentifier = escapedName;
}

class DurableSqliteDialect extends SqliteDialect {
  readonly #database: SqliteDatabase;

  constructor(database: SqliteDatabase) {
    super({ database });
    this.#database = database;
  }

  override createDriver(): Driver {
    return new ImmediateDriver({ database: this.#database });
  }

  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }

  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

export const sqliteDialect = (connection: Sqlite.Database): Dialect =>
  new DurableSqliteDialect(withStatementCache(connection));

export function sqliteDialects(
  connections: Record<'writer' | 'reader', Sqlite.Database>,
): Record<'writer' | 'reader', Dialect> {
  const [writer, reader] = [withStatementCache(connections.writer), withStatementCache(connections.reader)];
  return {
    writer: new DurableSqliteDialect(writer),
    reader: new DurableSqliteDialect(borrowingFrom(writer, reader)),
  };
}

export function openSqliteReader(file: string): Sqlite.Database {
  return new Sqlite(file, { readonly: true });
}

/** One writer, and a separate reader that sees only what has been committed. */
export function openSqlite(file: string): { writer: Sqlite.Database; reader: Sqlite.Database } {
  const writer = new Sqlite(file);
  try {
    writer.pragma('journal_mode = WAL');
    writer.pragma('synchronous = FULL');
    writer.pragma('foreign_keys = ON');
    return { writer, reader: openSqliteReader(file) };
  } catch (error) {
    writer.close();
    throw error;
  }
}

const codeOf = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : '');

/** Reads every page and every index. */
export function isDamaged(file: string): boolean {
  const database = openSqliteReader(file);
  try {
    return database.pragma('integrity_check(1)', { simple: true }) !== 'ok';
  } catch (error) {
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error))) return true;
    throw error;
  } finally {
    database.close();
  }
}

/** Whether another connection has it open. One that is missing, or too damaged to open, has none. */
export function isInUse(file: string): boolean {
  if (!existsSync(file)) return false;
  const database = new Sqlite(file, { timeout: 0 });
  try {
    database.exec('pragma locking_mode = exclusive; begin immediate; rollback');
    return false;
  } catch (error) {
    return codeOf(error).startsWith('SQLITE_BUSY');
  } finally {
    database.close();
  }
}
