import { z } from 'zod';
import { LISTS } from '../constants.ts';
import { type Alias, type Download, download, type Query } from './call.ts';
import { optionalText, queryNumber } from './fields.ts';

export const Direction = z.enum(['asc', 'desc']);
export type Direction = z.infer<typeof Direction>;

export const Paging = z.object({
  page: queryNumber(1, 1_000_000).default(1),
  limit: queryNumber(1, LISTS.maxPageSize).default(LISTS.defaultPageSize),
});
export type Paging = z.infer<typeof Paging>;

const Searching = Paging.extend({ search: optionalText(200).default('') });

type ListInput<Sort extends string> = z.ZodObject<
  typeof Searching.shape & {
    sort: z.ZodPrefault<z.ZodLiteral<Sort>>;
    dir: z.ZodDefault<typeof Direction>;
  }
>;

/** Paging, search and sorting. The first sort is the default. */
export function listInput<const Sort extends string>(
  sorts: [Sort, ...Sort[]],
  dir: Direction = 'asc',
): ListInput<Sort> {
  return Searching.extend({ sort: z.literal(sorts).prefault(sorts[0]), dir: Direction.default(dir) });
}

export interface Page<Item> extends Paging {
  items: Item[];
  total: number;
}

const PageFacts = z.object({ total: z.int(), page: z.int(), limit: z.int() });

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<typeof PageFacts.shape & { items: z.ZodArray<Item> }> {
  return z.object({ ...PageFacts.shape, items: z.array(item) });
}

/** Every row of a list as a spreadsheet, with the same search, filters and order. `page` and `limit` are ignored. */
export function csvOf<Input extends z.ZodObject>(list: Query<Input>, aliases?: Alias[]): Download<Input> {
  return download({
    summary: `${list.summary}, as CSV`,
    path: `${list.path}/csv`,
    aliases,
    input: list.input,
    synonyms: list.synonyms,
    contentType: 'text/csv',
  });
}
