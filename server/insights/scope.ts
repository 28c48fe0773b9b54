/** Which clinics, and which of their rows, a question is about. */
import { DIMENSIONS, type Filter, type FilterGroup, groupsOf } from '#shared/insights/dimensions.ts';
import { PRESETS } from '#shared/insights/ranges.ts';
import type { DateRange } from '#shared/values/dates.ts';
import type { Library, Site } from './library.ts';
import { Readers, remembered } from './members.ts';
import { forValues, type Table, textAt, type TextColumn, type TextName } from './table.ts';

/** What the caller may count. The worker's connection is not confined, so every question starts from this. */
export interface Viewer {
  clinicIds: string[] | 'all';
  /** Someone without the Insights permission sees only what they gave, or prescribed. */
  own?: { group: 'nurse' | 'doctor'; id: string };
  /** A supplier sees only its own products. Null if the person speaks for none. */
  supplier?: { id: string | null };
}

export interface Inquiry {
  viewer: Viewer;
  filter: Filter;
  range: DateRange;
  /** The range is so many days up to today. */
  isRolling?: boolean;
  today: string;
  now: string;
}

export interface Part {
  site: Site;
  table: Table;
}

export interface Scope {
  parts: Part[];
  readers: Readers;
  /** The numbers of a table's rows that pass the filters, in order. */
  rowsOf: (table: Table) => Uint32Array;
}

const isOfClinic = (group: FilterGroup): boolean => DIMENSIONS[group].subject === 'clinic';

const volumes = new WeakMap<Table, { today: string; count: number }>();

/** A clinic's size: its completed appointments in the last 12 months. */
async function volumeOf(library: Library, site: Site, today: string): Promise<number> {
  const { care } = await library.facts(site);
  const known = volumes.get(care);
  if (known?.today === today) return known.count;
  const { from } = PRESETS.last12Months.on(today);
  const { size: count } = new Set(care.visit.filter((_, row) => textAt(care.day, row) >= from));
  volumes.set(care, { today, count });
  return count;
}

export async function busiestFirst(
  library: Library,
  sites: Site[],
  today: string,
): Promise<{ site: Site; volume: number }[]> {
  const ranked = [];
  for (const site of sites) ranked.push({ site, volume: await volumeOf(library, site, today) });
  return ranked.toSorted((one, other) => other.volume - one.volume);
}

/** The clinics within reach that the filters leave, and each one's fifth among all that are within reach. */
export async function chooseSites(
  library: Library,
  { viewer, filter, range, today }: Inquiry,
  needsQuintiles = false,
): Promise<{ sites: Site[]; quintileOf: (site: Site) => number }> {
  const isRanked = needsQuintiles || groupsOf(filter).includes('quintile');
  const named = filter.clinic?.filter((id) => viewer.clinicIds === 'all' || viewer.clinicIds.includes(id));
  let sites = await library.sites(filter.clinic?.length && named && !isRanked ? named : viewer.clinicIds);
  const ranked = isRanked ? await busiestFirst(library, sites, today) : [];
  const quintiles = new Map(ranked.map(({ site }, at) => [site.id, Math.floor((at * 5) / ranked.length)]));
  const quintileOf = ({ id }: Site): number => quintiles.get(id) ?? 0;

  const readers = new Readers({ library, tables: [], range, today, quintileOf });
  for (const group of groupsOf(filter).filter(isOfClinic)) {
    const [reader, keys] = [await readers.of(group), new Set(filter[group])];
    sites = sites.filter((site) => !reader.column && reader.ofSite(site).some(({ key }) => keys.has(key)));
  }
  return { sites, quintileOf };
}

interface Test {
  column: TextName;
  verdictsOn: (column: TextColumn) => boolean[];
}

const test = (column: TextName, passes: (value: string) => boolean): Test => ({
  column,
  verdictsOn: forValues(passes),
});

/** As `filter`, which is many times slower on a typed array. It overwrites `rows`. */
export function keepRows(rows: Uint32Array, isKept: (row: number) => unknown): Uint32Array {
  let kept = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    if (isKept(row)) rows[kept++] = row;
  }
  return rows.subarray(0, kept);
}

function rowsPassing(table: Table, tests: Test[]): Uint32Array {
  const rows = new Uint32Array(table.size);
  let count = table.size;
  for (let row = 0; row < count; row++) rows[row] = row;
  for (const { column, verdictsOn } of tests) {
    const [{ codes }, verdicts] = [table[column], verdictsOn(table[column])];
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const row = rows[at] ?? 0;
      if (verdicts[codes[row] ?? 0]) rows[kept++] = row;
    }
    count = kept;
  }
  return rows.subarray(0, count);
}

export async function openScope(
  library: Library,
  { viewer: { own, supplier }, filter, range, today }: Inquiry,
  { sites, quintileOf }: Awaited<ReturnType<typeof chooseSites>>,
  source: 'care' | 'orders',
): Promise<Scope> {
  const parts: Part[] = [];
  for (const site of sites) parts.push({ site, table: (await library.facts(site))[source] });
  const readers = new Readers({ library, tables: parts.map(({ table }) => table), range, today, quintileOf });

  const tests: Test[] = [test('day', (day) => day >= range.from && day <= range.to)];
  if (own) tests.push(test(own.group, (id) => id === own.id));
  if (supplier) {
    const products = await readers.products();
    const passes = (id: string): boolean =>
      products.get(id)?.supplierIds.includes(supplier.id ?? '') ?? false;
    tests.push(test('product', passes));
  }
  for (const group of groupsOf(filter).filter((each) => !isOfClinic(each))) {
    const [reader, keys] = [await readers.of(group), new Set(filter[group])];
    if (reader.column)
      tests.push(
        test(
          reader.column,
          remembered((value) => keys.has(reader.name(value)?.key ?? '')),
        ),
      );
  }
  return { parts, readers, rowsOf: (table) => rowsPassing(table, tests) };
}
