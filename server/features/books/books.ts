import { OWNING_ROLES, PRESCRIBING_ROLES } from '#shared/access/role-groups.ts';
import type { Page } from '#shared/api/lists.ts';
import type { Book, BookSearch, SetUp } from '#shared/books/contract.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { Change } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { among, hasRows, matches, readPage, requireAll } from '../../db/lists.ts';
import { notFound } from '../../refusal.ts';
import { reachOf } from '../auth/standing.ts';
import { selectClinics } from '../clinics/clinics.ts';

/** Two of the steps are worked out from who works at the clinic, so they come undone if those people leave. */
export async function readSetUp(db: Db, { id, organizationId, requiresWitness }: Clinic): Promise<SetUp> {
  const recorded = await db
    .selectFrom('bookSetups')
    .selectAll()
    .where('clinicId', '=', id)
    .executeTakeFirst();
  const placed = db.selectFrom('membershipClinics').select('membershipId').where('clinicId', '=', id);
  const posts = await db
    .selectFrom('memberships')
    .select(['userId', 'role'])
    .where((post) =>
      post.or([
        post('id', 'in', placed),
        post('organizationId', '=', organizationId).and('role', 'in', OWNING_ROLES),
      ]),
    )
    .execute();
  const outsiders = db.selectFrom('prescribers').where('clinicId', '=', id).where('archivedAt', 'is', null);

  const steps = {
    isAdopted: Boolean(recorded?.adoptedAt),
    hasPrescriber: posts.some(({ role }) => PRESCRIBING_ROLES.includes(role)) || (await hasRows(outsiders)),
    hasWitness: !requiresWitness || new Set(posts.map(({ userId }) => userId)).size > 1,
    isOpened: Boolean(recorded?.openedAt),
  };
  const done = Object.values(steps);
  return { steps, percentage: Math.round((100 * done.filter(Boolean).length) / done.length) };
}

/** The first time stands. */
export async function recordStep(
  { tx, now }: Change,
  clinicId: string,
  step: 'adoptedAt' | 'openedAt',
): Promise<void> {
  await tx
    .insertInto('bookSetups')
    .values({ clinicId, [step]: now })
    .onConflict((clash) =>
      clash
        .column('clinicId')
        .doUpdateSet({ [step]: now })
        .where(`bookSetups.${step}`, 'is', null),
    )
    .execute();
}

/** Undefined for someone who reaches every clinic. */
async function clinicsReachedBy(db: Db, root: Db, userId: string): Promise<string[] | undefined> {
  const posts = await db.selectFrom('memberships').selectAll().where('userId', '=', userId).execute();
  if (posts.length === 0) throw notFound('person');
  const reaches = await Promise.all(posts.map((post) => reachOf(root, post)));
  return reaches.includes('network')
    ? undefined
    : reaches.flatMap((reach) => (reach === 'network' ? [] : reach.clinicIds));
}

export async function readBooks(db: Db, root: Db, search: BookSearch): Promise<Page<Book>> {
  const { orgId, userId, filter, sort } = search;
  let clinics = selectClinics(db)
    .innerJoin('registerHeads as head', 'head.clinicId', 'clinics.id')
    .select(['head.sequence as entryCount', 'head.recordedAt'])
    .where(matches('clinics.searchText', search.search));
  if (orgId) {
    await requireAll(db, 'organizations', [{ id: orgId }]);
    clinics = clinics.where((row) => row('clinics.organizationId', '=', orgId).or('franchiseId', '=', orgId));
  }
  const reached = userId && (await clinicsReachedBy(db, root, userId));
  if (reached) clinics = clinics.where(among('clinics.id', reached));
  if (filter) clinics = clinics.where('head.sequence', filter === 'empty' ? '=' : '>', 0);

  const page = await readPage(clinics, search, [
    sort === 'name' ? 'clinics.searchText' : 'head.sequence',
    'clinics.id',
  ]);
  const items: Book[] = [];
  for (const clinic of page.items) {
    items.push({
      ...clinic,
      ...(await readSetUp(db, clinic)),
      isClosed: clinic.closedAt !== null,
      lastEntryAt: clinic.entryCount > 0 ? clinic.recordedAt : null,
    });
  }
  return { ...page, items };
}
