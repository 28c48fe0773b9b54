import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../db/database.ts';

export const MOST_NAMED = 5;

/** How many records break a rule, and the first few by name. */
export interface Finding {
  count: number;
  names: string[];
}

export interface Rule {
  /** What holds when all is sound. */
  claim: string;
  check(db: Db): Promise<Finding>;
}

/**
 * Each query selects the `name` of every record that breaks the rule. Together they are one statement,
 * so they see one moment of a database that is in use, and only the first few rows leave it.
 */
export function rule(claim: string, ...queries: RawBuilder<unknown>[]): Rule {
  return {
    claim,
    async check(db) {
      const { rows } = await sql<{ name: string; count: number }>`
        select name, count(*) over () as count from (${sql.join(queries, sql` union `)}) as broken
        order by name limit ${sql.lit(MOST_NAMED)}`.execute(db);
      return { count: rows[0]?.count ?? 0, names: rows.map(({ name }) => name) };
    },
  };
}
