import type { Batch, StockedProduct } from '#shared/drugbook/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import type { Unit } from '#shared/values/quantity.ts';
import { type Db, newId } from '../../db/database.ts';
import { conflict, found } from '../../refusal.ts';

export interface BatchOfProduct extends Batch {
  productId: string;
  productName: string;
  strength: string;
  unit: Unit;
  isPrescriptionOnly: boolean;
  mixedLifeHours: number | null;
}

export async function readBatch(db: Db, clinicId: string, id: string): Promise<BatchOfProduct> {
  const batch = await db
    .selectFrom('batches')
    .innerJoin('clinicalProducts as product', 'product.id', 'batches.productId')
    .selectAll('batches')
    .select([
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
}

/** One batch has one expiry, so a second date for stock on the shelf is a slip in `expiryField`. */
export async function findOrAddBatch(tx: Db, label: BatchLabel, expiryField: string): Promise<string> {
  const { expiresOn, ...identity } = label;
  const known = await tx
    .selectFrom('batches')
    .select(['id', 'expiresOn', 'onHand'])
    .where((row) => row.and(identity))
    .execute();

  const clash = known.find((batch) => batch.expiresOn !== expiresOn && batch.onHand > 0);
  if (clash) {
    const message = `The drug book has batch ${label.batchNumber} expiring on ${formatDate(clash.expiresOn)}. Check the pack.`;
    throw conflict('expiry_differs', message, expiryField);
  }
  const same = known.find((batch) => batch.expiresOn === expiresOn);
  if (same) return same.id;

  const id = newId();
  await tx
    .insertInto('batches')
    .values({ id, ...label })
    .execute();
  return id;
}

/** Every product that the clinic has ever held. */
export async function readStock(db: Db, clinicId: string): Promise<StockedProduct[]> {
  const products = await db
    .selectFrom('clinicalProducts')
    .selectAll()
    .where('id', 'in', (row) =>
      row.selectFrom('batches').select('batches.productId').where('batches.clinicId', '=', clinicId),
    )
    .orderBy('id')
    .execute();
  const inStock = await db
    .selectFrom('batches')
    .selectAll()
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

  return products
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map((product) => {
      const batches = inStock.filter((batch) => batch.productId === product.id);
      const waitingDiscards = waiting.filter((discard) => discard.productId === product.id);
      const mixedVials = vials.filter((vial) => vial.productId === product.id);
      return {
        ...product,
        batches,
        waitingDiscards,
        mixedVials,
        balance: sum(batches.map((batch) => batch.onHand)),
      };
    });
}
