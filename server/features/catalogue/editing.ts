/** Changing the catalogue. A pack that goes in the drug book keeps a clinical product in step with it. */
import {
  type DrugBookListing,
  PRODUCT_TYPE_LABELS,
  type ProductDetails,
} from '#shared/catalogue/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict } from '../../refusal.ts';
import { readSupplier } from '../suppliers/suppliers.ts';
import { readProduct, type StoreProduct } from './products.ts';

type ProductColumns = Omit<Tables['storeProducts'], 'id' | 'version' | 'createdAt'>;

async function saveColumns(
  tx: Db,
  { drugBook, ...details }: ProductDetails,
  knownId: string | null,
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

  const { packQuantity, ...listing } = drugBook;
  const clinical = { ...listing, name: details.name };
  const clinicalProductId = knownId ?? newId();
  await tx
    .insertInto('clinicalProducts')
    .values({ id: clinicalProductId, ...clinical, createdAt: now })
    .onConflict((clash) => clash.column('id').doUpdateSet(clinical))
    .execute();
  return { ...details, searchText, clinicalProductId, packQuantity };
}

/** A page of the drug book is one product at one strength, so an ordered product cannot become another. */
async function requireSamePage(tx: Db, before: StoreProduct, listing: DrugBookListing | null): Promise<void> {
  if (!before.drugBook) return;
  const { strength, unit } = before.drugBook;
  if (listing?.strength === strength && listing.unit === unit) return;

  const ordered = await tx
    .selectFrom('orderLines')
    .select('id')
    .where('clinicalProductId', '=', before.clinicalProductId)
    .limit(1)
    .execute();
  if (ordered.length === 0) return;
  const message = `Clinics have ordered this, so it stays in drug books as ${strength}, in ${unit}. Hide it and add a new product.`;
  throw conflict(
    'in_use',
    message,
    listing ? `drugBook.${listing.unit === unit ? 'strength' : 'unit'}` : undefined,
  );
}

export async function addProduct(tx: Db, details: ProductDetails, now: string): Promise<string> {
  const id = newId();
  await tx
    .insertInto('storeProducts')
    .values({ id, ...(await saveColumns(tx, details, null, now)), createdAt: now })
    .execute();
  return id;
}

export async function changeProduct(tx: Db, id: string, details: ProductDetails, now: string): Promise<void> {
  const before = await readProduct(tx, id);
  await requireSamePage(tx, before, details.drugBook);
  await tx
    .updateTable('storeProducts')
    .set(await saveColumns(tx, details, before.clinicalProductId, now))
    .where('id', '=', id)
    .execute();
}
