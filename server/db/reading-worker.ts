/** The thread behind `aside.ts`. */
import { Piscina } from 'piscina';
import type { Answer, Question } from './aside.ts';
import { codeOf, openSqliteReader, type Statements, withStatementCache } from './statements.ts';

let database: Statements | undefined;

function open(): Statements {
  const connection = openSqliteReader(Piscina.workerData);
  // 4 MB of pages, since each commit of the server's empties them anyway.
  connection.pragma('cache_size = -4000');
  return withStatementCache(connection);
}

export default function read({ sql, parameters }: Question): Answer<unknown> {
  try {
    database ??= open();
    return { rows: database.prepare(sql).all(parameters) };
  } catch (error) {
    return { message: String(error), code: codeOf(error) };
  }
}

export function close(): void {
  database?.close();
}
