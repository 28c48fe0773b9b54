import { sql } from 'kysely';
import { batchKeyOf, UNNUMBERED } from '#shared/drugbook/batch-label.ts';
import type { DrugProduct } from '#shared/drug-products/contract.ts';
import type { Batch, StockedProduct } from '#shared/drugbook/records.ts';
import type { BatchCost } from '#shared/inventory/horizon.ts';
import { formatDate } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import type { Unit } from '#shared/values/quantity.ts';
import type { Change } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { conflict, found } from '../../refusal.ts';
import { freezeIfRecalled, lockProducts } from '../recalls/freezing.ts';

export interface BatchOfProduct extends Batch, BatchCost {
  productId: string;
  productName: string;
  strength: string;
  unit: Unit;
  isPrescriptionOnly: boolean;
  mixedLifeHours: number | null;
}

/** The patient that a row of `batches` was dispensed for, who is at the batch's own clinic. */
export const HOLDER_NAME = sql<string | null>`(
  select holder.first_name || ' ' || holder.last_name from patients as holder where holder.id = batches.patient_id)`;

export async function readBatch(db: Db, clinicId: string, id: string): Promise<BatchOfProduct> {
  const batch = await db
    .selectFrom('batches')
    .innerJoin('clinicalProducts as product', 'product.id', 'batches.productId')
    .selectAll('batches')
    .select([
      HOLDER_NAME.as('patientName'),
      'product.name as productName',
      'product.strength',
      'product.unit',
      'product.isPrescriptionOnly',
      'product.mixedLifeHours',
    ])
    .where('batches.id', '=', id)
    .where('batches.clinicId', '=', clinicId)
    .executeTakeFirst();
  return found(batch, 'batch');
}

interface BatchLabel {
  clinicId: string;
  productId: string;
  batchNumber: string;
  expiresOn: string;
  /** The pack's GTIN, by which the clinic then knows the product. */
  barcode?: string;
}

async function learnBarcode(tx: Db, { clinicId, productId, barcode: gtin }: BatchLabel): Promise<void> {
  if (!gtin) return;
  await tx
    .insertInto('barcodes')
    .values({ clinicId, gtin, productId })
    .onConflict((clash) => clash.columns(['clinicId', 'gtin']).doUpdateSet({ productId }))
    .execute();
}

/** One batch has one expiry, so a second date for stock on the shelf is a slip in `expiryField`, if one is named. */
export async function findOrAddBatch(
  change: Change,
  label: BatchLabel,
  expiryField?: string,
): Promise<string> {
  const { tx } = change;
  const { clinicId, productId, batchNumber, expiresOn } = label;
  const identity = { clinicId, productId, batchKey: batchKeyOf(batchNumber) };
  await lockProducts(tx, [productId]);
  await learnBarcode(tx, label);
  const known = await tx
    .selectFrom('batches')
    .select(['id', 'expiresOn', 'onHand'])
    .where((row) => row.and(identity))
    .where('patientId', 'is', null)
    .execute();

  const same = known.find((batch) => batch.expiresOn === expiresOn);
  const clash = known.find((batch) => batch !== same && batch.onHand > 0);
  if (clash && !same?.onHand && expiryField && batchNumber !== UNNUMBERED) {
    const message = `The drug book has batch ${batchNumber} expiring on ${formatDate(clash.expiresOn)}. Check the pack.`;
    throw conflict('expiry_differs', message, expiryField);
  }

  const id = same?.id ?? newId();
  if (!same)
    await tx
      .insertInto('batches')
      .values({ id, ...identity, batchNumber, expiresOn })
      .execute();
  await freezeIfRecalled(change, { ...label, id });
  return id;
}

/** Each delivery for a patient is a batch of its own, as its labelled pack is on the shelf. */
export async function addPatientsBatch(
  change: Change,
  label: Omit<BatchLabel, 'barcode'>,
  patientId: string,
): Promise<string> {
  const id = newId();
  await lockProducts(change.tx, [label.productId]);
  await change.tx
    .insertInto('batches')
    .values({ id, ...label, batchKey: batchKeyOf(label.batchNumber), patientId })
    .execute();
  await freezeIfRecalled(change, { ...label, id });
  return id;
}

export async function noteCost(tx: Db, batchId: string, { cost, costQuantity }: BatchCost): Promise<void> {
  await tx.updateTable('batches').set({ cost, costQuantity }).where('id', '=', batchId).execute();
}

/** Every product that the clinic has ever held, by name. */
export async function readHeldProducts(db: Db, clinicId: string): Promise<Omit<DrugProduct, 'isCustom'>[]> {
  const products = await db
    .selectFrom('clinicalProducts')
    .selectAll()
    .where('id', 'in', (row) =>
      row.selectFrom('batches').select('batches.productId').where('batches.clinicId', '=', clinicId),
    )
    .orderBy('id')
    .execute();
  return products.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export async function readStock(db: Db, clinicId: string): Promise<StockedProduct[]> {
  const products = await readHeldProducts(db, clinicId);
  const inStock = await db
    .selectFrom('batches')
    .selectAll()
    .select(HOLDER_NAME.as('patientName'))
    .where('clinicId', '=', clinicId)
    .where('onHand', '>', 0)
    .orderBy('expiresOn')
    .orderBy('batchNumber')
    .execute();
  const waiting = await db
    .selectFrom('waitingDiscards')
    .innerJoin('batches', 'batches.id', 'waitingDiscards.batchId')
    .selectAll('waitingDiscards')
    .select(['batches.productId', 'batches.batchNumber'])
    .where('waitingDiscards.clinicId', '=', clinicId)
    .where('waitingDiscards.closedAt', 'is', null)
    .orderBy('waitingDiscards.id')
    .execute();
  const vials = await db
    .selectFrom('mixedVials')
    .innerJoin('batches', 'batches.id', 'mixedVials.batchId')
    .selectAll('mixedVials')
    .select(['batches.productId', 'batches.batchNumber'])
    .where('mixedVials.clinicId', '=', clinicId)
    .where('mixedVials.remaining', '>', 0)
    .orderBy('mixedVials.usableUntil')
    .orderBy('mixedVials.id')
    .execute();
  const minimums = await db
    .selectFrom('stockMinimums')
    .selectAll()
    .where('clinicId', '=', clinicId)
    .execute();
  const barcodes = await db.selectFrom('barcodes').selectAll().where('clinicId', '=', clinicId).execute();

  return products.map((product) => {
    const isItsOwn = ({ productId }: { productId: string }): boolean => productId === product.id;
    const batches = inStock.filter(isItsOwn);
    return {
      ...product,
      batches,
      waitingDiscards: waiting.filter(isItsOwn),
      mixedVials: vials.filter(isItsOwn),
      balance: sum(batches.map((batch) => batch.onHand)),
      minimum: minimums.find(isItsOwn)?.minimum ?? null,
      barcodes: barcodes.filter(isItsOwn).map(({ gtin }) => gtin),
    };
  });
}
