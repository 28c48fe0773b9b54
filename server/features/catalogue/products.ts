/** Reading products. */
import type { SelectQueryBuilder } from 'kysely';
import { type DrugBookListing, type ProductSummary, titleOfProduct } from '#shared/catalogue/product.ts';
import type { Db } from '../../db/database.ts';
import { among, countRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found, notFound } from '../../refusal.ts';

/** What is picked from a shelf: a product itself, or one of a bundle's contents. */
export interface Pack {
  id: string;
  name: string;
  code: string;
  quantity: number;
  price: number;
  stock: number | null;
  monthlyLimit: number | null;
  clinicalProductId: string | null;
  drugBook: DrugBookListing | null;
}

export interface StoreProduct extends Omit<ProductSummary, 'pictureUrl' | 'contents'> {
  clinicalProductId: string | null;
  familyId: string | null;
  reportingCategoryId: string | null;
  pictureId: string | null;
  supplierMinimum: number;
  contents: Pack[];
  archivedAt: string | null;
}

export type Products = SelectQueryBuilder<Tables, 'storeProducts', object>;

export function liveProducts(db: Db): Products {
  return db.selectFrom('storeProducts').where('storeProducts.archivedAt', 'is', null);
}

export function onlyLeads(products: Products): Products {
  return products.whereRef('storeProducts.leadId', '=', 'storeProducts.id');
}

/** With no clinic, what is on sale to any clinic within reach. Hiding a product also hides its bundles. */
export function productsOnSale(db: Db, clinicId?: string): Products {
  const exceptions = db.selectFrom('productClinics').select('productClinics.leadId');
  const shown = clinicId ? exceptions.where('productClinics.clinicId', '=', clinicId) : exceptions;
  // Asked of each part, since a join would be free to start from all the products.
  const holdingHidden = db
    .selectFrom('bundleContents')
    .select('bundleContents.bundleId')
    .where((entry) =>
      entry.exists(
        entry
          .selectFrom('storeProducts as part')
          .select('part.id')
          .whereRef('part.id', '=', 'bundleContents.productId')
          .where('part.isHidden', '=', true)
          .where('part.leadId', 'not in', shown),
      ),
    );
  return liveProducts(db)
    .where((row) =>
      row.or([row('storeProducts.isHidden', '=', false), row('storeProducts.leadId', 'in', shown)]),
    )
    .where((row) =>
      row('storeProducts.isBundle', '=', false).or('storeProducts.id', 'not in', holdingHidden),
    );
}

export async function idsOfProducts(products: Products): Promise<string[]> {
  return (await products.select('storeProducts.id').execute()).map(({ id }) => id);
}

export async function countProductsBy(
  products: Products,
  column: 'brandId' | 'familyId' | 'reportingCategoryId' | 'type',
): Promise<Map<string | null, number>> {
  const rows = await products
    .select((row) => [row.ref(column).as('value'), row.fn.countAll<number>().as('count')])
    .groupBy(column)
    .execute();
  return new Map(rows.map(({ value, count }) => [value, count]));
}

async function readRows(db: Db, ids: string[]): Promise<(StoreProduct & { isBundle: boolean })[]> {
  const rows = await db
    .selectFrom('storeProducts as product')
    .innerJoin('suppliers', 'suppliers.id', 'product.supplierId')
    .leftJoin('brands', 'brands.id', 'product.brandId')
    .leftJoin('clinicalProducts as clinical', 'clinical.id', 'product.clinicalProductId')
    .selectAll('product')
    .select(['suppliers.name as supplierName', 'suppliers.minimumOrder as supplierMinimum'])
    .select(['brands.name as brandName', 'brands.slug as brandSlug'])
    .select(['clinical.strength', 'clinical.unit', 'clinical.isPrescriptionOnly', 'clinical.mixedLifeHours'])
    .select((product) => [
      product
        .selectFrom('productPictures as picture')
        .select('picture.pictureId')
        .whereRef('picture.leadId', '=', 'product.leadId')
        .where('picture.position', '=', 0)
        .as('pictureId'),
      countRows(
        product
          .selectFrom('storeProducts')
          .whereRef('storeProducts.leadId', '=', 'product.leadId')
          .where('storeProducts.archivedAt', 'is', null),
      ).as('variantCount'),
    ])
    .where(among('product.id', ids))
    .execute();

  return rows.map(
    ({ strength, unit, packQuantity, mixedLifeHours, brandId, brandName, brandSlug, ...row }) => {
      const isPrescriptionOnly = row.isPrescriptionOnly ?? false;
      return {
        ...row,
        title: titleOfProduct(row),
        brand: brandId && brandName && brandSlug ? { id: brandId, name: brandName, slug: brandSlug } : null,
        drugBook:
          strength && unit && packQuantity
            ? { strength, unit, packQuantity, isPrescriptionOnly, mixedLifeHours }
            : null,
        isPrescriptionOnly,
        contents: [],
        available: row.stock,
      };
    },
  );
}

function asPack(
  { id, title, code, price, stock, monthlyLimit, clinicalProductId, drugBook }: StoreProduct,
  quantity: number,
): Pack {
  return { id, name: title, code, quantity, price, stock, monthlyLimit, clinicalProductId, drugBook };
}

/** What one of a product takes from the shelves. */
export function packsIn(product: StoreProduct): Pack[] {
  return product.contents.length > 0 ? product.contents : [asPack(product, 1)];
}

async function fillBundles(db: Db, bundles: StoreProduct[]): Promise<void> {
  const entries = await db
    .selectFrom('bundleContents')
    .selectAll()
    .where(
      among(
        'bundleId',
        bundles.map(({ id }) => id),
      ),
    )
    .orderBy('position')
    .execute();
  const parts = new Map(
    (
      await readRows(
        db,
        entries.map(({ productId }) => productId),
      )
    ).map((part) => [part.id, part]),
  );
  for (const bundle of bundles) {
    bundle.contents = entries
      .filter(({ bundleId }) => bundleId === bundle.id)
      .map(({ productId, quantity }) => asPack(found(parts.get(productId), 'product'), quantity));
    const counts = bundle.contents.flatMap(({ stock, quantity }) =>
      stock === null ? [] : [Math.floor(stock / quantity)],
    );
    bundle.available = counts.length > 0 ? Math.min(...counts) : null;
    bundle.isPrescriptionOnly = bundle.contents.some(({ drugBook }) => drugBook?.isPrescriptionOnly);
  }
}

const READ_AT_ONCE = 2000;

/** In the order asked for, deleted ones included. */
export async function readProducts(db: Db, ids: string[]): Promise<StoreProduct[]> {
  const byId = new Map<string, StoreProduct>();
  for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
    const rows = await readRows(db, ids.slice(start, start + READ_AT_ONCE));
    const bundles = rows.filter(({ isBundle }) => isBundle);
    if (bundles.length > 0) await fillBundles(db, bundles);
    for (const row of rows) byId.set(row.id, row);
  }
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Those of `ids` that are among `products`. */
export async function readAmong(db: Db, products: Products, ids: string[]): Promise<StoreProduct[]> {
  if (ids.length === 0) return [];
  const present = new Set(await idsOfProducts(products.where(among('storeProducts.id', ids))));
  return readProducts(
    db,
    ids.filter((id) => present.has(id)),
  );
}

/** Refuses a deleted one. */
export async function readLiveProducts(db: Db, ids: string[]): Promise<StoreProduct[]> {
  const products = await readAmong(db, liveProducts(db), ids);
  if (products.length < ids.length) throw notFound('product');
  return products;
}

export async function readProduct(db: Db, id: string): Promise<StoreProduct> {
  const [product] = await readLiveProducts(db, [id]);
  return found(product, 'product');
}

export async function readProductOnSale(db: Db, clinicId: string, id: string): Promise<StoreProduct> {
  const [product] = await readAmong(db, productsOnSale(db, clinicId), [id]);
  return found(product, 'product');
}

/** A product's variants, its lead first. */
export async function readVariants(db: Db, leadId: string): Promise<StoreProduct[]> {
  const ids = await idsOfProducts(
    liveProducts(db).where('leadId', '=', leadId).where('id', '!=', leadId).orderBy('position'),
  );
  return readProducts(db, [leadId, ...ids]);
}

/** In the order of their ids, so that two commands cannot each hold what the other waits for. */
export async function lockProducts(tx: Db, ids: string[]): Promise<void> {
  for (const id of [...new Set(ids)].toSorted()) {
    await tx
      .updateTable('storeProducts')
      .set((row) => ({ stock: row.ref('stock') }))
      .where('id', '=', id)
      .execute();
  }
}

/** Counts stock in or out. The version moves too, so that a form left open cannot write the old stock back. */
export async function changeStock(tx: Db, id: string, packs: number): Promise<void> {
  await tx
    .updateTable('storeProducts')
    .set((row) => ({ stock: row('stock', '+', packs), version: row('version', '+', 1) }))
    .where('id', '=', id)
    .where('stock', 'is not', null)
    .execute();
}
