/** How a question was understood. The built-in parser and a model both end in one of these, and in nothing else. */
import {
  type Dimension,
  DIMENSIONS,
  type Filter,
  type FilterGroup,
  type Member,
} from '../insights/dimensions.ts';
import { canBreakDown, canFilter, type Measure, MEASURES } from '../insights/measures.ts';
import { describeRange } from '../insights/ranges.ts';
import type { DateRange } from '../values/dates.ts';

/** A value that a question can name, such as a brand or a nurse. */
export interface Term extends Member {
  group: FilterGroup;
}

export interface Reading {
  measures: [Measure, ...Measure[]];
  by?: Dimension | 'period';
  split?: Dimension;
  top?: number;
  isAscending: boolean;
  terms: Term[];
  /** Left out, the usual period. */
  range?: DateRange;
  earlier?: DateRange;
}

const MOST_RANKED = 100;

const isByBrand = (dimension: Dimension | 'period' | undefined): boolean =>
  dimension === 'brand' || dimension === 'product';

/** Whether the measures can answer exactly this. Nothing that was asked is ever dropped to make it fit. */
export function isAnswerable({ measures, by, split, top, terms, range, earlier }: Reading): boolean {
  const { source, isDose } = MEASURES[measures[0]];
  const dimensions = [by === 'period' ? 'month' : by, split].filter((each) => each !== undefined);
  const isAlike = (measure: Measure): boolean =>
    MEASURES[measure].source === source && !MEASURES[measure].isDose && !MEASURES[measure].isAverage;
  return (
    measures.every(
      (measure) =>
        dimensions.every((each) => canBreakDown(measure, each)) &&
        terms.every(({ group }) => canFilter(measure, group)),
    ) &&
    (measures.length === 1 || (!split && measures.every(isAlike))) &&
    (!split || (by !== undefined && by !== split)) &&
    (!isDose || !split || isByBrand(by) || isByBrand(split)) &&
    (top === undefined || (by !== undefined && !split && top >= 1 && top <= MOST_RANKED)) &&
    // Doses of different brands have no order.
    (top === undefined || !isDose || terms.filter(({ group }) => isByBrand(group)).length === 1) &&
    (source !== 'due' || !(range ?? earlier))
  );
}

export function filterOf(terms: Term[]): Filter {
  return Object.fromEntries(
    Array.from(
      Map.groupBy(terms, ({ group }) => group),
      ([group, members]) => [group, members.map(({ key }) => key)],
    ),
  );
}

const labelOf = (dimension: Dimension | 'period'): string =>
  dimension === 'period' ? 'date' : DIMENSIONS[dimension].label.toLowerCase().replace(/ of$/, '');

export function titleOf({ measures, by, split }: Reading): string {
  const counted = measures.map((measure, at) =>
    at ? MEASURES[measure].label.toLowerCase() : MEASURES[measure].label,
  );
  const grouped = [by, split].filter((each) => each !== undefined).map(labelOf);
  return [counted.join(' and '), grouped.join(' and ')].filter(Boolean).join(' by ');
}

/** In words, a part at a time. `period` is the one that was counted. */
export function describeReading(reading: Reading, period: string): string[] {
  const { top, isAscending, terms, earlier } = reading;
  return [
    titleOf(reading),
    top && `${isAscending ? 'Bottom' : 'Top'} ${top}`,
    ...Array.from(
      Map.groupBy(terms, ({ group }) => group),
      ([group, members]) =>
        `${DIMENSIONS[group].label}: ${[...new Set(members.map(({ label }) => label))].join(' or ')}`,
    ),
    period,
    earlier && `Against ${describeRange(earlier)}`,
  ].filter((part) => typeof part === 'string');
}
