import { splitList } from '#shared/api/fields.ts';
import type { ComplianceSettings } from '#shared/compliance/settings.ts';
import { minuteOfDay } from '#shared/values/dates.ts';
import { foldForSearch } from '#shared/values/text.ts';
import type { Change } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { claimVersion } from '../../db/versions.ts';
import { invalid, notFound } from '../../refusal.ts';

export type Rules = Omit<ComplianceSettings, 'items'> & { frequencyChangedAt: string | null };

export async function readRules(db: Db): Promise<Rules> {
  const row = await db.selectFrom('complianceSettings').selectAll().executeTakeFirstOrThrow();
  return { ...row, weekdays: splitList(row.weekdays).map(Number), closedDates: splitList(row.closedDates) };
}

export function readChecklist(db: Db): Promise<Required<ComplianceSettings['items'][number]>[]> {
  return db
    .selectFrom('checklistItems')
    .select(['id', 'kind', 'title', 'guidance'])
    .where('isArchived', '=', false)
    .orderBy('position')
    .execute();
}

export async function readSettings(db: Db): Promise<ComplianceSettings> {
  return { ...(await readRules(db)), items: await readChecklist(db) };
}

export async function saveSettings({ tx, now }: Change, settings: ComplianceSettings): Promise<void> {
  const { items, version, weekdays, closedDates, ...plain } = settings;
  if (minuteOfDay(plain.closes) - minuteOfDay(plain.opens) < plain.slotMinutes)
    throw invalid({ closes: 'Leave time for at least one review.' });
  const titles = items.map(({ title }) => foldForSearch(title));
  const repeated = titles.findIndex((title, index) => titles.indexOf(title) < index);
  if (repeated >= 0) throw invalid({ [`items.${repeated}.title`]: 'The checklist already has this.' });
  await claimVersion(tx, 'complianceSettings', { id: 1, version });
  const before = await readSettings(tx);
  await tx
    .updateTable('complianceSettings')
    .set({
      ...plain,
      weekdays: [...new Set(weekdays)].toSorted((one, other) => one - other).join(),
      closedDates: [...new Set(closedDates)].toSorted().join(),
      ...(plain.frequency !== before.frequency && { frequencyChangedAt: now }),
    })
    .execute();

  await tx.updateTable('checklistItems').set({ isArchived: true }).execute();
  for (const [position, { id, ...item }] of items.entries()) {
    if (id && !before.items.some((known) => known.id === id)) throw notFound('item');
    const columns = { ...item, position, isArchived: false };
    await tx
      .insertInto('checklistItems')
      .values({ id: id ?? newId(), ...columns })
      .onConflict((clash) => clash.column('id').doUpdateSet(columns))
      .execute();
  }
}
