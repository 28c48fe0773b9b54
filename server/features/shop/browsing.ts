/** Searching and filtering what one clinic can buy. */
import { type Expression, sql } from 'kysely';
import { splitList } from '#shared/api/fields.ts';
import type { Page } from '#shared/api/lists.ts';
import { ProductType } from '#shared/catalogue/product.ts';
import { idsWithin } from '#shared/categories/tree.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { type Facets, Highlight, type ShopSearch } from '#shared/shop/contract.ts';
import { correctSearch } from '#shared/shop/typos.ts';
import { dateIn } from '#shared/values/dates.ts';
import type { Db } from '../../db/database.ts';
import { among, hasRows, idsOf, inOrder, matches, readPage, slicePage } from '../../db/lists.ts';
import { readBrand } from '../brands/brands.ts';
import { featuredOrder, type Shelf } from '../catalogue/arranging.ts';
import {
  leadsInCategories,
  leadsInStock,
  leadsWithBulkDiscount,
  onPromotion,
} from '../catalogue/conditions.ts';
import {
  onlyLeads,
  type Products,
  productsOnSale,
  readProducts,
  readVariants,
  type StoreProduct,
} from '../catalogue/products.ts';
import { type CategoryRow, findCategory, readCategories } from '../categories/categories.ts';
import { clinicPriceOrder, type OfferedProduct, withOffers } from '../offers/offers.ts';
import { readPreferences } from '../settings/settings.ts';

export interface Browsing extends Shelf {
  db: Db;
  clinic: Clinic;
  today: string;
  input: ShopSearch;
  correctedSearch: string | null;
  partnerBrandId: string | null;
  /** What the page and the search words allow, before any filter. */
  products: Products;
}

export const HIGHLIGHTS: Record<Highlight, (products: Products, browsing: Browsing) => Products> = {
  inStock: (products, { db }) => products.where('leadId', 'in', leadsInStock(db)),
  promoted: (products, { today }) => onPromotion(products, today),
  bulk: (products, { db, today }) => products.where('leadId', 'in', leadsWithBulkDiscount(db, today)),
  freeShipping: (products) => products.where('isFreeShipping', '=', true),
  partner: (products, { partnerBrandId }) => products.where('brandId', '=', partnerBrandId),
};

export async function beginBrowsing(
  db: Db,
  clinic: Clinic,
  now: string,
  input: ShopSearch,
): Promise<Browsing> {
  const today = dateIn(now, clinic.timeZone);
  const { partnerBrandId } = await readPreferences(db);
  const shelf: Shelf = {};
  let products = productsOnSale(db, clinic.id);
  if (!input.withVariants) products = onlyLeads(products);
  if (input.collection === 'promotions') products = onPromotion(products, today);
  if (input.collection === 'partner') products = products.where('brandId', '=', partnerBrandId);
  if (input.brand) {
    shelf.brandId = (await readBrand(db, input.brand)).id;
    products = products.where('brandId', '=', shelf.brandId);
  }
  if (input.category) {
    const tree = await readCategories(db);
    shelf.categoryId = findCategory(tree, input.category).id;
    products = products.where('leadId', 'in', leadsInCategories(db, idsWithin(tree, shelf.categoryId)));
  }

  const correctedSearch = await correctSearch(input.search, {
    finds: (search) => hasRows(products.where(matches('searchText', search))),
    readWords: async () => (await db.selectFrom('searchWords').selectAll().execute()).map(({ word }) => word),
  });
  return {
    ...shelf,
    db,
    clinic,
    today,
    input,
    correctedSearch,
    partnerBrandId,
    products: products.where(matches('searchText', correctedSearch ?? input.search)),
  };
}

/** With every filter but `except`, so that a filter's counts show what choosing another of its options would add. */
export function filtered(browsing: Browsing, tree: CategoryRow[], except?: keyof Facets): Products {
  const { db, input } = browsing;
  const chosen = (name: keyof Facets): string[] => (name === except ? [] : splitList(input[name]));
  let { products } = browsing;

  if (chosen('type').length > 0)
    products = products.where('type', 'in', ProductType.array().parse(chosen('type')));
  if (chosen('brands').length > 0)
    products = products.where(
      'brandId',
      'in',
      db
        .selectFrom('brands')
        .select('brands.id')
        .where(among('brands.slug', chosen('brands'))),
    );
  if (chosen('categories').length > 0) {
    const ids = tree
      .filter(({ slug }) => chosen('categories').includes(slug))
      .flatMap(({ id }) => idsWithin(tree, id));
    products = products.where('leadId', 'in', leadsInCategories(db, ids));
  }
  for (const highlight of Highlight.array().parse(chosen('only')))
    products = HIGHLIGHTS[highlight](products, browsing);
  return products;
}

/** A lead's position is its place in the shop, and a variant's is its place after that lead. */
function besideTheirLeads(db: Db): Expression<unknown>[] {
  const leadId = sql.ref<string>('storeProducts.leadId');
  const ofLead = db.selectFrom('storeProducts as lead').select('lead.position').where('lead.id', '=', leadId);
  return [
    ofLead,
    leadId,
    sql`case when ${sql.ref('storeProducts.id')} = ${leadId} then -1 else ${sql.ref('storeProducts.position')} end`,
  ];
}

async function orderOf(browsing: Browsing): Promise<Expression<unknown>[]> {
  const { db, clinic, today, input, correctedSearch } = browsing;
  if (input.sort === 'name') return [sql.ref('titleText')];
  if (input.sort === 'price') return [await clinicPriceOrder(db, clinic, today)];
  const namedFirst = sql`case when ${matches('titleText', correctedSearch ?? input.search)} then 0 else 1 end`;
  const isWholeShop = !browsing.brandId && !browsing.categoryId;
  const featured = input.withVariants && isWholeShop ? besideTheirLeads(db) : featuredOrder(db, browsing);
  return [...(input.search ? [namedFirst] : []), ...featured];
}

/** A lead that is sold out gives its place to the first of its variants that is not. */
async function buyableOf(db: Db, lead: StoreProduct): Promise<StoreProduct> {
  if (lead.available !== 0 || lead.variantCount === 1) return lead;
  return (await readVariants(db, lead.id)).find(({ available }) => available !== 0) ?? lead;
}

export async function readShelf(browsing: Browsing): Promise<Page<OfferedProduct>> {
  const { db, input } = browsing;
  const products = filtered(browsing, input.categories ? await readCategories(db) : []);
  const sortBy = [...(await orderOf(browsing)), 'id' as const];
  // A search has to look at every product to order them, so it counts them in the same pass.
  const page = input.search
    ? slicePage(await inOrder(products.select('id'), input.dir, sortBy).execute(), input)
    : await readPage(products.select('id'), input, sortBy);
  const rows = await readProducts(db, idsOf(page.items));
  const shown = input.withVariants ? rows : await Promise.all(rows.map((lead) => buyableOf(db, lead)));
  return { ...page, items: await withOffers(db, browsing, shown) };
}
