/** The thread behind `aside.ts`. */
import { Piscina } from 'piscina';
import type { Answer, Question } from './aside.ts';
import { codeOf, openSqliteReader, type Statements, withStatementCache } from './statements.ts';

let database: Statements | undefined;

export default function read({ sql, parameters }: Question): Answer<unknown> {
  try {
    database ??= withStatementCache(openSqliteReader(Piscina.workerData));
    return { rows: database.prepare(sql).all(parameters) };
  } catch (error) {
    return { message: String(error), code: codeOf(error) };
  }
}

export function close(): void {
  database?.close();
}
