import {
  type Expression,
  type RawBuilder,
  type ReferenceExpression,
  type SelectQueryBuilder,
  sql,
  type SqlBool,
} from 'kysely';
import type { Direction, Page, Paging } from '#shared/api/lists.ts';
import { foldForSearch } from '#shared/values/text.ts';
import { notFound } from '../refusal.ts';
import type { Db } from './database.ts';
import { NOUNS, type RecordTable } from './nouns.ts';

/** Every word must appear in the column, which holds a `searchTextOf`. `%` and `_` stand for themselves. */
export function matches(column: `${string}Text` | 'identity', search: string): Expression<SqlBool> {
  const words = foldForSearch(search).split(' ').filter(Boolean);
  if (words.length === 0) return sql`1 = 1`;
  const patterns = words.map((word) => `%${word.replace(/[!%_]/g, '!$&')}%`);
  const conditions = patterns.map((pattern) => sql`${sql.ref(column)} like ${pattern} escape '!'`);
  return sql`(${sql.join(conditions, sql` and `)})`;
}

/** How many rows a correlated subquery finds, as a column. */
export function countRows<Tables, From extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, From, object>,
): RawBuilder<number> {
  return sql<number>`${rows.select(sql`count(*)`.as('count'))}`;
}

export async function hasRows<Tables, From extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, From, object>,
): Promise<boolean> {
  return (
    (
      await rows
        .select(sql`1`.as('one'))
        .limit(1)
        .execute()
    ).length > 0
  );
}

/** With blanks last. End `sortBy` with a unique column, so that ties cannot swap. */
export function inOrder<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  dir: Direction,
  sortBy: ReferenceExpression<Tables, From>[],
): SelectQueryBuilder<Tables, From, Row> {
  return sortBy.reduce<typeof query>(
    (soFar, column) => soFar.orderBy(column, (order) => order[dir]().nullsLast()),
    query,
  );
}

export async function totalOf<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<number> {
  const counting = query.clearSelect().select(sql<number>`count(*)`.as('total'));
  return (await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total;
}

/** One page of what `inOrder` gives. A long list gives a `knownTotal` that it counted without its joins. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { page, limit, dir }: Paging & { dir: Direction },
  sortBy: ReferenceExpression<Tables, From>[],
  knownTotal?: number,
): Promise<Page<Row>> {
  const total = knownTotal ?? (await totalOf(query));
  const items = await inOrder(query, dir, sortBy)
    .limit(limit)
    .offset((page - 1) * limit)
    .$castTo<Row>()
    .execute();
  return { items, total, page, limit };
}

/** For rows that each need queries of their own. */
export async function describeEach<Row, Item>(
  page: Page<Row>,
  describe: (row: Row) => Promise<Item>,
): Promise<Page<Item>> {
  return { ...page, items: await Promise.all(page.items.map((row) => describe(row))) };
}

/** One page of a list that is small enough to be worked out in memory. */
export function slicePage<Row>(rows: Row[], { page, limit }: Paging): Page<Row> {
  return { items: rows.slice((page - 1) * limit, page * limit), total: rows.length, page, limit };
}

/** For a list that is sorted in memory: the order that `readPage` gives. */
export function compareBlanksLast<Value extends string | number>(
  one: Value | null,
  other: Value | null,
  dir: Direction,
): number {
  if (one === null || other === null) return Number(one === null) - Number(other === null);
  const keyOf = (value: Value): string | number => (typeof value === 'string' ? foldForSearch(value) : value);
  const [first, second] = [keyOf(one), keyOf(other)];
  if (first === second) return 0;
  return first < second === (dir === 'asc') ? -1 : 1;
}

/** A condition that is safe with no values, which PostgreSQL's `in` is not. */
export function among(column: string, values: readonly string[]): Expression<SqlBool> {
  return values.length === 0 ? sql`1 = 0` : sql`${sql.ref(column)} in (${sql.join(values)})`;
}

export const idsOf = (records: readonly { id: string }[]): string[] => [
  ...new Set(records.map(({ id }) => id)),
];

/** Refuses an edit that names a record which is gone, or beyond the caller's reach. */
export async function requireAll(
  db: Db,
  table: RecordTable,
  records: readonly ({ id: string } | null)[],
): Promise<void> {
  const ids = idsOf(records.filter((record) => record !== null));
  if (ids.length === 0) return;
  const present = await db.selectFrom(table).select('id').where('id', 'in', ids).execute();
  if (present.length < ids.length) throw notFound(NOUNS[table]);
}

const ROWS_AT_ONCE = 250;

/** Cuts rows into batches that stay under a database's limit on parameters. */
export function inBatches<Row>(rows: Row[]): Row[][] {
  return [...Map.groupBy(rows, (_, index) => Math.floor(index / ROWS_AT_ONCE)).values()];
}
