import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import Sqlite from 'better-sqlite3';
import { stringify } from 'csv-stringify';
import { Client } from 'pg';
import { openDatabase } from '#server/db/database.ts';
import { sqliteFileOf } from './generating.ts';

/** Loads a generated network into a new database of the cluster, and answers its URL. `copy` is many times quicker than inserts. */
export async function loadIntoPostgres(folder, clusterUrl, name) {
  const cluster = await new Client(clusterUrl).connect();
  await cluster.query(`create database ${name}`);
  await cluster.end();
  const url = Object.assign(new URL(clusterUrl), { pathname: name }).href;
  await (await openDatabase(folder, url)).close();

  async function psql(statement, ...input) {
    const commands = ['set session_replication_role = replica', statement].flatMap((each) => ['-c', each]);
    const child = spawn('psql', [url, '--quiet', ...commands], { stdio: ['pipe', 'ignore', 'inherit'] });
    const [[code]] = await Promise.all([
      once(child, 'exit'),
      input.length > 0 && pipeline(...input, child.stdin),
    ]);
    if (code !== 0) throw new Error(`psql failed at: ${statement}`);
  }

  const source = new Sqlite(sqliteFileOf(folder), { readonly: true });
  const tables = source.prepare(
    "select name from sqlite_master where type = 'table' and name not like 'kysely%' and name not like 'sqlite%'",
  );
  for (const table of tables.pluck().all().map(String)) {
    const rows = source.prepare(`select * from ${table}`).raw();
    const columns = rows.columns().map((column) => `"${column.name}"`);
    await psql(
      `delete from ${table}; copy ${table} (${columns.join()}) from stdin csv`,
      rows.iterate(),
      stringify({ quoted_string: true }),
    );
  }
  source.close();
  await psql('vacuum analyze');
  await psql('checkpoint');
  return url;
}
