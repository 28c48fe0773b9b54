import { splitList } from '#shared/api/fields.ts';

import type { Selection } from '#shared/insights/contract.ts';
import { type Filter, FilterGroup, groupsOf, SUPPLIER_GROUPS } from '#shared/insights/dimensions.ts';
import {
  DEFAULT_PRESET,
  isCountOfDays,
  PRESETS,
  wholeMonths,
  whyNotCountable,
} from '#shared/insights/ranges.ts';
import { type DateRange, dateIn } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { requireAll } from '../../db/lists.ts';
import type { Inquiry, Viewer } from '../../insights/scope.ts';
import { invalid } from '../../refusal.ts';

export interface Inquiring {
  db: Db;
  services: Services;
  viewer: Viewer;
  now: string;
}

export const groupsFor = ({ supplier }: Viewer): FilterGroup[] => [
  ...(supplier ? SUPPLIER_GROUPS : FilterGroup.options),
];

/** The date at whichever clinic within reach is furthest ahead, so that nothing done today is left out. */
async function latestToday({ db, services, viewer, now }: Inquiring): Promise<string> {
  const clinics = (viewer.supplier ? services.database.read : db).selectFrom('clinics');
  const zones = await clinics.select('timeZone').distinct().execute();
  const dates = zones.map(({ timeZone }) => dateIn(now, timeZone));
  return dates.toSorted().at(-1) ?? dateIn(now, 'UTC');
}

export const countedRange = (viewer: Viewer, range: DateRange): DateRange =>
  viewer.supplier ? wholeMonths(range) : range;

function rangeOf({ range, from, to }: Partial<Selection>, today: string): DateRange {
  if (!from && !to) return PRESETS[range ?? DEFAULT_PRESET].on(today);
  return { from: from ?? PRESETS[DEFAULT_PRESET].on(to ?? today).from, to: to ?? today };
}

/** Checks what the caller chose against what they may count. */
export async function inquiryOf(context: Inquiring, selection: Partial<Selection>): Promise<Inquiry> {
  const { db, viewer, now } = context;
  const filter: Filter = Object.fromEntries(
    FilterGroup.options.map((group) => [group, splitList(selection[group] ?? '')]),
  );
  filter.clinic = selection.clinicId ? [selection.clinicId] : filter.clinic?.map((id) => id.toLowerCase());
  filter.org = filter.org?.map((id) => id.toLowerCase());
  const barred = groupsOf(filter).find((group) => !groupsFor(viewer).includes(group));
  if (barred && barred !== 'clinic' && barred !== 'org')
    throw invalid({ [barred]: 'Suppliers filter only by brand, product, state and month.' });

  // A supplier reaches no clinic and no organisation, so for them each of these is not found.
  await requireAll(db, 'clinics', filter.clinic?.map((id) => ({ id })) ?? []);
  await requireAll(db, 'organizations', filter.org?.map((id) => ({ id })) ?? []);
  const today = await latestToday(context);
  const range = rangeOf(selection, today);
  const problem = whyNotCountable(range);
  if (problem) throw invalid({ from: problem });
  return {
    viewer,
    filter,
    range: countedRange(viewer, range),
    isRolling: !selection.from && !selection.to && isCountOfDays(selection.range),
    today,
    now,
  };
}
