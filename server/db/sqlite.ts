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
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { asideDriver } from './aside.ts';
import { escapedName } from './names.ts';
import { codeOf, openSqliteReader, type Statements, withStatementCache } from './statements.ts';

/**
 * A commit empties every other connection's page cache. So while neither is in a transaction, and both
 * would answer the same, the reader has the writer read for it.
 */
function borrowingFrom(writer: Statements, reader: Statements): SqliteDatabase {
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

export function asideDialect(file: string): Dialect {
  return {
    createDriver: () => asideDriver(file),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SnakeCaseCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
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
