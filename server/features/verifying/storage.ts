/** SQLite's own checks of its file. PostgreSQL has none that an ordinary role can run. */
import { sql } from 'kysely';
import { type Rule, rule } from './finding.ts';

export const SQLITE_RULES: Rule[] = [
  rule(
    "The database file's pages and indexes are whole",
    sql`select integrity_check as name from pragma_integrity_check where integrity_check != 'ok'`,
  ),
  rule(
    'Every row that another points at is there',
    sql`select distinct "table" || ' to ' || parent as name from pragma_foreign_key_check`,
  ),
];
