/** SQLite's connections, as Kysely wants them. It loads no Kysely, so that a worker can use it cheaply. */
import Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const STATEMENT_CACHE_SIZE = 500;

type Row = Record<string, unknown>;

interface Statement extends SqliteStatement {
  isPlainRead: boolean;
}

export interface Statements extends SqliteDatabase {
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

export function withStatementCache(connection: Sqlite.Database): Statements {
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

export function openSqliteReader(file: string): Sqlite.Database {
  return new Sqlite(file, { readonly: true });
}

export const codeOf = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : '');
