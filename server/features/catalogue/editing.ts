/** Changing the catalogue. */
import { PRODUCT_TYPE_LABELS, type ProductDetails } from '#shared/catalogue/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { readSupplier } from '../suppliers/suppliers.ts';
import { findOrAddClinicalProduct, keepOrderedPage } from './clinical-products.ts';
import { readProduct } from './products.ts';

type ProductColumns = Omit<Tables['storeProducts'], 'id' | 'version' | 'createdAt'>;

async function saveColumns(
  tx: Db,
  { drugBook, ...details }: ProductDetails,
  now: string,
): Promise<ProductColumns> {
  await readSupplier(tx, details.supplierId);
  const searchText = searchTextOf(
    details.name,
    details.brand,
    PRODUCT_TYPE_LABELS[details.type],
    drugBook?.strength ?? '',
  );
  if (!drugBook) return { ...details, searchText, clinicalProductId: null, packQuantity: null };

  const clinicalProductId = await findOrAddClinicalProduct(tx, details.name, drugBook, now);
  return { ...details, searchText, clinicalProductId, packQuantity: drugBook.packQuantity };
}

export async function addProduct(tx: Db, details: ProductDetails, now: string): Promise<string> {
  const id = newId();
  await tx
    .insertInto('storeProducts')
    .values({ id, ...(await saveColumns(tx, details, now)), createdAt: now })
    .execute();
  return id;
}

export async function changeProduct(tx: Db, id: string, details: ProductDetails, now: string): Promise<void> {
  await keepOrderedPage(tx, await readProduct(tx, id), details.name, details.drugBook);
  await tx
    .updateTable('storeProducts')
    .set(await saveColumns(tx, details, now))
    .where('id', '=', id)
    .execute();
}
