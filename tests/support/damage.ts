import { closeSync, openSync, writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Overwrites the first page of a table, as a failing disk might. Whatever is in the log is written in first. */
export function damageTable(file, table) {
  const database = new Sqlite(file);
  database.pragma('wal_checkpoint(truncate)');
  const size = database.pragma('page_size', { simple: true });
  const page = database.prepare('select rootpage from sqlite_master where name = ?').pluck().get(table);
  database.close();
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(size, 0xa5), 0, size, (page - 1) * size);
  closeSync(handle);
}
