import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { CustomProductDetails, DrugProduct } from '#shared/drug-products/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found, notFound } from '../../refusal.ts';
import { productsOnSale } from '../catalogue/products.ts';
import { lockProducts } from '../recalls/freezing.ts';

interface Connections {
  tx: Db;
  root: Db;
}

export type Row = Selectable<Tables['clinicalProducts']>;

export const describeProduct = (row: Row): DrugProduct => ({ ...row, isCustom: row.organizationId !== null });

/** What is on sale to a clinic, what the network or its organisation has added, and whatever it has held. */
export function selectEnterable(
  db: Db,
  clinicId: string,
): SelectQueryBuilder<Tables, 'clinicalProducts', Row> {
  // Asked of each product, since most of a shop is not clinical.
  const listings = productsOnSale(db, clinicId)
    .select('storeProducts.id')
    .where('storeProducts.clinicalProductId', '=', sql.ref<string>('clinicalProducts.id'));
  const held = db.selectFrom('batches').select('batches.productId').where('batches.clinicId', '=', clinicId);
  const owner = db.selectFrom('clinics').select('clinics.organizationId').where('clinics.id', '=', clinicId);
  return db
    .selectFrom('clinicalProducts')
    .selectAll()
    .where((row) =>
      row.or([
        row.exists(listings),
        row('id', 'in', held),
        row('isListed', '=', true),
        row('organizationId', 'in', owner),
      ]),
    );
}

/** What any of an organisation's clinics could be offered: the network's products, and its own. */
export function selectNetworkProducts(
  db: Db,
  organizationId: string,
): SelectQueryBuilder<Tables, 'clinicalProducts', Row> {
  return db
    .selectFrom('clinicalProducts')
    .selectAll()
    .where((row) => row('organizationId', 'is', null).or('organizationId', '=', organizationId));
}

export async function requireEnterable(db: Db, clinicId: string, productId: string): Promise<void> {
  if (!(await hasRows(selectEnterable(db, clinicId).where('id', '=', productId)))) throw notFound('product');
}

export async function readCustomProduct(db: Db, id: string): Promise<Row & { organizationId: string }> {
  const product = await db
    .selectFrom('clinicalProducts')
    .selectAll()
    .where('id', '=', id)
    .where('organizationId', 'is not', null)
    .$narrowType<{ organizationId: string }>()
    .executeTakeFirst();
  return found(product, 'product');
}

/** One medicine on two pages would split its balance, so a custom product may not copy another that is on offer. */
async function claimIdentity(
  tx: Db,
  organizationId: string | null,
  { name, strength, unit }: CustomProductDetails,
  ownId?: string,
): Promise<string> {
  const inShop = searchTextOf(name, strength, unit);
  const identity = organizationId ? `${inShop}\n${organizationId}` : inShop;
  const sold = productsOnSale(tx).select('storeProducts.clinicalProductId');
  const namesakes = await tx
    .selectFrom('clinicalProducts')
    .select('id')
    .where((row) =>
      row.or([
        row('identity', '=', identity),
        row('identity', '=', inShop).and(row('id', 'in', sold).or('isListed', '=', true)),
      ]),
    )
    .execute();
  if (namesakes.some(({ id }) => id !== ownId))
    throw conflict('duplicate', `${name}, ${strength} is already a product. Search for it.`, 'name');
  return identity;
}

/** With no organisation, it is for every clinic. */
export async function addCustomProduct(
  tx: Db,
  organizationId: string | null,
  details: CustomProductDetails & { treatmentTypeId?: string | null },
  now: string,
): Promise<DrugProduct> {
  const identity = await claimIdentity(tx, organizationId, details);
  return describeProduct(
    await tx
      .insertInto('clinicalProducts')
      .values({
        id: newId(),
        ...details,
        organizationId,
        isListed: !organizationId,
        identity,
        createdAt: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
}

const NAMING_TABLES = ['batches', 'scriptItems', 'chartPoints'] as const;

async function isOnRecord(root: Db, id: string): Promise<boolean> {
  for (const table of NAMING_TABLES)
    if (await hasRows(root.selectFrom(table).where('productId', '=', id))) return true;
  return false;
}

/** For a product that the shop does not sell. Its version has been claimed. */
export async function changeProduct(
  { tx, root }: Connections,
  before: Row,
  details: CustomProductDetails,
): Promise<void> {
  const { id, organizationId, strength, unit } = before;
  if ((details.strength !== strength || details.unit !== unit) && (await isOnRecord(root, id))) {
    const message = `The drug book has this as ${strength}, in ${unit}. Add another product for another strength.`;
    throw conflict('in_use', message, details.unit === unit ? 'strength' : 'unit');
  }
  const identity = await claimIdentity(tx, organizationId, details, id);
  await tx
    .updateTable('clinicalProducts')
    .set({ ...details, identity })
    .where('id', '=', id)
    .execute();
}

export async function removeProduct({ tx, root }: Connections, { id, name }: Row): Promise<void> {
  await lockProducts(tx, [id]);
  if (await isOnRecord(root, id))
    throw conflict('in_use', `${name} has been in a drug book, a script or a chart, so it stays.`);
  await root.deleteFrom('stockMinimums').where('productId', '=', id).execute();
  await tx.deleteFrom('clinicalProducts').where('id', '=', id).execute();
}

/** Null for a product that the shop does not sell. */
export async function largestPackOf(db: Db, productId: string): Promise<number | null> {
  const { pack } = await db
    .selectFrom('storeProducts')
    .select(({ fn }) => fn.max<number | null>('packQuantity').as('pack'))
    .where('clinicalProductId', '=', productId)
    .executeTakeFirstOrThrow();
  return pack;
}
