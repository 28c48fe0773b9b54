/** What a price list can start from, so that names are not typed again. */
import { titleOfProduct } from '#shared/catalogue/product.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { Unpriced } from '#shared/till/items.ts';
import type { Db } from '../../db/database.ts';
import { selectEnterable } from '../drug-products/products.ts';

export async function readSources(db: Db, clinicId: string): Promise<Unpriced[]> {
  const types = await db
    .selectFrom('treatmentTypes')
    .select(['id', 'name'])
    .where('archivedAt', 'is', null)
    .orderBy('searchText')
    .execute();
  const charted = await selectEnterable(db, clinicId).orderBy('identity').execute();
  const ordered = db
    .selectFrom('orderLines')
    .select('orderLines.storeProductId')
    .where('orderLines.clinicId', '=', clinicId);
  // What the drug book counts, prescription medicines included, is never sold over the counter.
  const bought = await db
    .selectFrom('storeProducts')
    .select(['id', 'name', 'variantName', 'isTaxFree'])
    .where('id', 'in', ordered)
    .where('clinicalProductId', 'is', null)
    .where('type', 'in', ['skincare', 'consumable'])
    .orderBy('type', 'desc')
    .orderBy('titleText')
    .execute();

  const plain = { unit: 'items', isTaxFree: false } as const;
  return [
    ...types.map(({ id, name }): Unpriced => ({ ...plain, kind: 'service', sourceId: id, name })),
    ...charted.map(({ id, name, unit }): Unpriced => ({ ...plain, kind: 'dose', sourceId: id, name, unit })),
    ...bought.map(({ id, isTaxFree, ...product }): Unpriced => ({
      ...plain,
      kind: 'retail',
      sourceId: id,
      name: titleOfProduct(product),
      isTaxFree,
    })),
  ];
}

export async function readPricesElsewhere(
  db: Db,
  { id, organizationId }: Clinic,
): Promise<{ sourceId: string; price: number; isTaxFree: boolean }[]> {
  const items = await db
    .selectFrom('tillItems as item')
    .innerJoin('clinics', 'clinics.id', 'item.clinicId')
    .select(['treatmentTypeId', 'productId', 'storeProductId', 'price', 'isTaxFree'])
    .where('clinics.organizationId', '=', organizationId)
    .where('clinics.id', '!=', id)
    .where('item.archivedAt', 'is', null)
    .orderBy('item.createdAt', 'desc')
    .execute();
  return items.flatMap(({ treatmentTypeId, productId, storeProductId, ...charge }) => {
    const sourceId = treatmentTypeId ?? productId ?? storeProductId;
    return sourceId ? [{ sourceId, ...charge }] : [];
  });
}
