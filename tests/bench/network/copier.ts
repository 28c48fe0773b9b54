import { newId } from '#server/db/database.ts';

const camelCase = (column) => column.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/**
 * Answers a function that adds a row to `table`: one of the demo's own, with `changes` and a new id.
 * It answers the whole row as it was written.
 */
export function copierOf(db, table, where = 'true') {
  const stored = db.prepare(`select * from ${table} where ${where} limit 1`).get();
  if (!stored) throw new Error(`The demo has no row of ${table} where ${where}.`);
  const columns = Object.keys(stored);
  const fields = columns.map(camelCase);
  const model = Object.fromEntries(columns.map((column, at) => [fields[at], stored[column]]));
  const insert = db.prepare(
    `insert into ${table} (${columns.join()}) values (${columns.map(() => '?').join()})`,
  );

  return (changes, finish) => {
    const row = { ...model, ...changes };
    if ('id' in model && !changes.id) row.id = newId();
    finish?.(row);
    insert.run(fields.map((field) => (typeof row[field] === 'boolean' ? Number(row[field]) : row[field])));
    return row;
  };
}
