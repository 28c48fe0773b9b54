import type { SelectQueryBuilder } from 'kysely';
import { batchKeyOf } from '#shared/drugbook/batch-label.ts';
import type { Recall, RecallSummary } from '#shared/recalls/contract.ts';
import { RECALL_STATES } from '#shared/recalls/states.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootChange, RootWork } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { among, countRows, hasRows, idsOf, inBatches } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found, notFound } from '../../refusal.ts';
import { publicLink, sendMailToEach } from '../mail/outbox.ts';
import { notifyEach } from '../notifications/notify.ts';
import { withBookKeepers } from '../notifications/recipients.ts';
import { freeze, lockProducts } from './freezing.ts';
import { readHoldings, selectTraced, type Trace } from './tracing.ts';

type RecallRow = RecallSummary & Pick<Recall, 'instructions' | 'openedByName' | 'closingNote' | 'closedAt'>;

/** A recall, and the clinics that it reaches. */
export type Reaching = RecallRow & { clinics: { id: string }[] };

export function selectRecalls(db: Db): SelectQueryBuilder<Tables, 'recalls', RecallRow> {
  return db
    .selectFrom('recalls')
    .selectAll()
    .select((recall) => {
      const clinics = recall.selectFrom('recallClinics').whereRef('recallId', '=', 'recalls.id');
      return [
        countRows(clinics).as('clinicCount'),
        countRows(clinics.where('answer', '=', 'done')).as('doneCount'),
      ];
    });
}

/** `next` is every move that its state allows, whoever asks. */
export async function readRecall(db: Db, id: string): Promise<Recall> {
  const recall = found(await selectRecalls(db).where('id', '=', id).executeTakeFirst(), 'recall');
  const products = await db
    .selectFrom('recalledBatches')
    .select('productId')
    .where('recallId', '=', id)
    .execute();
  const productIds = products.map(({ productId }) => productId);
  const holdings = Map.groupBy(await readHoldings(db, { ...recall, productIds }), ({ clinicId }) => clinicId);
  const clinics = await db
    .selectFrom('recallClinics')
    .innerJoin('clinics', 'clinics.id', 'recallClinics.clinicId')
    .selectAll('recallClinics')
    .select(['clinics.id', 'clinics.name', 'clinics.phone', 'clinics.closedAt'])
    .where('recallId', '=', id)
    .orderBy('clinics.searchText')
    .execute();
  return {
    ...recall,
    productIds,
    clinics: clinics.map((clinic) => ({
      ...clinic,
      isClosed: clinic.closedAt !== null,
      holdings: holdings.get(clinic.id) ?? [],
    })),
    next: RECALL_STATES[recall.status].next,
  };
}

export async function tellClinics(
  change: RootChange,
  recall: RecallRow,
  clinicIds: string[],
  message: 'recall' | 'recallWithdrawn',
): Promise<void> {
  const { root } = change;
  const { id, productName: product, batchNumber: batch, reason, instructions, closingNote: note } = recall;
  const link = await publicLink(root, `/recalls/${id}`);
  const clinics = await root
    .selectFrom('clinics')
    .select(['id', 'name', 'organizationId'])
    .where(among('id', clinicIds))
    .execute();
  const groups = (await withBookKeepers(root, clinics)).map(({ clinic, keepers }) => ({
    recipients: keepers,
    values: { clinic: clinic.name, product, batch, reason, instructions, note, link },
  }));
  await notifyEach(change, message, groups, `recalls/${id}`);
  await sendMailToEach(
    change,
    message,
    groups.map(({ recipients, values }) => ({
      recipients: new Set(recipients.map(({ email }) => email)),
      values,
    })),
  );
}

export async function startRecall(
  work: RootWork,
  { reason, instructions, ...asked }: Trace & { reason: string; instructions: string },
): Promise<Reaching> {
  const { root, actor, now } = work;
  const trace = { ...asked, productIds: [...new Set(asked.productIds)] };
  const { batchNumber, productIds } = trace;
  const batchKey = batchKeyOf(batchNumber);
  await lockProducts(root, productIds);
  const products = await root
    .selectFrom('clinicalProducts')
    .select('name')
    .where('id', 'in', productIds)
    .orderBy('identity')
    .execute();
  if (products.length < productIds.length) throw notFound('product');
  const earlier = root
    .selectFrom('recalledBatches')
    .where((row) => row.and({ batchKey, isWithdrawn: false }))
    .where('productId', 'in', productIds);
  if (await hasRows(earlier))
    throw conflict('already_recalled', `Batch ${batchNumber} has already been recalled.`, 'productIds');

  const id = newId();
  const productName = [...new Set(products.map(({ name }) => name))].join(', ');
  await root
    .insertInto('recalls')
    .values({
      id,
      status: 'open',
      productName,
      batchNumber,
      reason,
      instructions,
      openedByName: actor.name,
      openedAt: now,
      searchText: searchTextOf(productName, batchNumber, batchKey),
    })
    .execute();
  await root
    .insertInto('recalledBatches')
    .values(productIds.map((productId) => ({ recallId: id, productId, batchKey })))
    .execute();
  const frozen = await selectTraced(root, trace).select(['id', 'clinicId']).execute();
  await freeze({ tx: root, now }, idsOf(frozen));
  const clinicIds = [...new Set(frozen.map(({ clinicId }) => clinicId))];
  for (const batch of inBatches(clinicIds.map((clinicId) => ({ recallId: id, clinicId, isTold: true }))))
    await root.insertInto('recallClinics').values(batch).execute();

  const recall = await selectRecalls(root).where('id', '=', id).executeTakeFirstOrThrow();
  await tellClinics(work, recall, clinicIds, 'recall');
  return { ...recall, clinics: clinicIds.map((clinicId) => ({ id: clinicId })) };
}

export async function finishRecall(
  change: RootChange,
  { id, status, note }: { id: string; status: 'closed' | 'withdrawn'; note: string },
): Promise<Recall> {
  const { root, now } = change;
  await lockProducts(root, (await readRecall(root, id)).productIds);
  const recall = await readRecall(root, id);
  if (!recall.next.includes(status))
    throw conflict('ended', `This recall is already ${RECALL_STATES[recall.status].label.toLowerCase()}.`);
  await root
    .updateTable('recalls')
    .set({ status, closingNote: note, closedAt: now })
    .where('id', '=', id)
    .execute();
  if (status === 'closed') return recall;

  await root.updateTable('recalledBatches').set({ isWithdrawn: true }).where('recallId', '=', id).execute();
  const batches = root
    .updateTable('batches')
    .where('id', 'in', selectTraced(root, recall).select('batches.id'));
  await batches.set({ hold: null, heldAt: null }).where('quarantineReason', '=', '').execute();
  await batches.set({ hold: 'quarantined' }).where('quarantineReason', '!=', '').execute();
  const clinicIds = recall.clinics.map((clinic) => clinic.id);
  await tellClinics(change, { ...recall, closingNote: note }, clinicIds, 'recallWithdrawn');
  return recall;
}
