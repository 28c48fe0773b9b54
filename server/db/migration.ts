/** What a migration is written with. One text serves both engines; only the column types differ. */
import { type Kysely, sql } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

interface ColumnTypes {
  id: string;
  /** Compares by code point on both engines, so that lists come in one order. */
  text: string;
  /** 64 bits: PostgreSQL's `integer` ends at $21 million. */
  integer: string;
  instant: string;
  date: string;
}

const COLUMN_TYPES: Record<Engine, ColumnTypes> = {
  sqlite: { id: 'text', text: 'text', integer: 'integer', instant: 'text', date: 'text' },
  postgres: { id: 'uuid', text: 'text collate "C"', integer: 'bigint', instant: 'timestamptz', date: 'date' },
};

export interface MigrationTools {
  types: ColumnTypes;
  run: (...statements: string[]) => Promise<void>;
  /** Makes the database itself refuse to change or delete a table's rows. */
  makeAppendOnly: (table: string) => Promise<void>;
}

export type Migration = (tools: MigrationTools) => Promise<void>;

function appendOnlyStatements(engine: Engine, table: string): string[] {
  if (engine === 'sqlite') {
    return ['update', 'delete'].map(
      (action) => `create trigger ${table}_no_${action} before ${action} on ${table}
        begin select raise(abort, '${table} is append-only'); end`,
    );
  }
  return [
    `create or replace function refuse_change() returns trigger language plpgsql as
      $$ begin raise exception '% is append-only', tg_table_name; end $$`,
    `create trigger ${table}_append_only before update or delete or truncate on ${table}
      for each statement execute function refuse_change()`,
  ];
}

export function migrationTools(db: Kysely<unknown>, engine: Engine): MigrationTools {
  const run = async (...statements: string[]): Promise<void> => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  return {
    types: COLUMN_TYPES[engine],
    run,
    makeAppendOnly: (table) => run(...appendOnlyStatements(engine, table)),
  };
}
