import Sqlite from 'better-sqlite3';

/** Every table of a SQLite file but the migrations' own, read without any of Viridian's code. */
export function readStoredRows(file) {
  const database = new Sqlite(file, { readonly: true });
  try {
    const tables = database
      .prepare("select name from sqlite_master where type = 'table' and name not like 'kysely%'")
      .pluck()
      .all();
    return Object.fromEntries(
      tables.map(String).map((table) => [table, database.prepare(`select * from "${table}"`).all()]),
    );
  } finally {
    database.close();
  }
}

/** Each stored row that is not in `now` with every column that it had. New tables, columns and rows are no loss. */
export function lostRows(stored, now) {
  return Object.entries(stored).flatMap(([table, rows]) => {
    const columns = Object.keys(rows[0] ?? {});
    const keyOf = (row) => JSON.stringify(columns.map((column) => [column in row, row[column]]));
    const kept = Map.groupBy(now[table] ?? [], keyOf);
    return rows.filter((row) => !kept.get(keyOf(row))?.pop()).map((row) => ({ table, row }));
  });
}
