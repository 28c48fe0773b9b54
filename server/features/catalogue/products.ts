/** Reading the catalogue. */
import type { Page } from '#shared/api/lists.ts';
import type { Product, ProductSearch } from '#shared/catalogue/contract.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { found, notFound } from '../../refusal.ts';

export interface StoreProduct extends Product {
  clinicalProductId: string | null;
}

const SORTS = { name: 'product.searchText', price: 'product.price' } as const;

// oxlint-disable-next-line typescript/explicit-function-return-type -- The row's type is derived from this query.
const selectProducts = (db: Db) =>
  db
    .selectFrom('storeProducts as product')
    .innerJoin('suppliers', 'suppliers.id', 'product.supplierId')
    .leftJoin('clinicalProducts as clinical', 'clinical.id', 'product.clinicalProductId')
    .selectAll('product')
    .select([
      'suppliers.name as supplierName',
      'clinical.strength',
      'clinical.unit',
      'clinical.isPrescriptionOnly',
      'clinical.mixedLifeHours',
    ]);

type ProductRow = Awaited<ReturnType<ReturnType<typeof selectProducts>['executeTakeFirstOrThrow']>>;

function toProduct({
  strength,
  unit,
  packQuantity,
  isPrescriptionOnly,
  mixedLifeHours,
  ...product
}: ProductRow): StoreProduct {
  const isListed = strength !== null && unit !== null && packQuantity !== null && isPrescriptionOnly !== null;
  return {
    ...product,
    drugBook: isListed ? { strength, unit, packQuantity, isPrescriptionOnly, mixedLifeHours } : null,
  };
}

export async function readProducts(db: Db, ids: string[]): Promise<StoreProduct[]> {
  if (ids.length === 0) return [];
  return (await selectProducts(db).where('product.id', 'in', ids).execute()).map(toProduct);
}

export async function readProduct(db: Db, id: string): Promise<StoreProduct> {
  const [product] = await readProducts(db, [id]);
  return found(product, 'product');
}

export async function readProductOnSale(db: Db, id: string): Promise<StoreProduct> {
  const product = await readProduct(db, id);
  if (product.isHidden) throw notFound('product');
  return product;
}

export async function searchProducts(
  db: Db,
  input: ProductSearch & { supplierId?: string; onlyOnSale?: boolean },
): Promise<Page<StoreProduct>> {
  let products = selectProducts(db).where(matches('product.searchText', input.search));
  if (input.type) products = products.where('product.type', '=', input.type);
  if (input.supplierId) products = products.where('product.supplierId', '=', input.supplierId);
  if (input.onlyOnSale) products = products.where('product.isHidden', '=', false);
  const page = await readPage(products, input, [SORTS[input.sort], 'product.id']);
  return { ...page, items: page.items.map(toProduct) };
}
