/** The price list. An item is archived and never deleted, because receipts name it. */
import { type Insertable, type SelectQueryBuilder, sql } from 'kysely';
import {
  barcodeKey,
  type ItemDetails,
  type ItemKind,
  type NewItem,
  type TillItem,
} from '#shared/till/items.ts';
import type { Unit } from '#shared/values/quantity.ts';
import { foldForSearch, searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { claimVersion } from '../../db/versions.ts';
import { conflict, found, invalid, notFound } from '../../refusal.ts';
import { readSources } from './sources.ts';
import { moveStock } from './stock.ts';
import type { TillWork } from './tills.ts';

const SOURCE_NOUNS: Record<ItemKind, string> = {
  service: 'treatment type',
  dose: 'product',
  retail: 'shop product',
};

export function selectItems(db: Db, clinicId: string): SelectQueryBuilder<Tables, 'tillItems', TillItem> {
  return db
    .selectFrom('tillItems')
    .select(['id', 'kind', 'name', 'price', 'isTaxFree', 'barcode', 'stock', 'version'])
    .select((item) => {
      const type = item
        .selectFrom('treatmentTypes as type')
        .whereRef('type.id', '=', 'tillItems.treatmentTypeId');
      const product = item
        .selectFrom('clinicalProducts as product')
        .whereRef('product.id', '=', 'tillItems.productId');
      const ware = item
        .selectFrom('storeProducts as ware')
        .select(sql<string>`ware.name || coalesce(', ' || nullif(ware.variant_name, ''), '')`.as('title'))
        .whereRef('ware.id', '=', 'tillItems.storeProductId');
      return [
        item.fn.coalesce('treatmentTypeId', 'productId', 'storeProductId').as('sourceId'),
        item.fn.coalesce(type.select('type.name'), product.select('product.name'), ware).as('sourceName'),
        item.fn.coalesce(product.select('product.unit'), sql.lit<Unit>('items')).as('unit'),
      ];
    })
    .where('clinicId', '=', clinicId)
    .where('archivedAt', 'is', null);
}

export const readItems = (db: Db, clinicId: string): Promise<TillItem[]> =>
  selectItems(db, clinicId).orderBy('searchText').execute();

export async function readItem(db: Db, clinicId: string, id: string): Promise<TillItem> {
  return found(await selectItems(db, clinicId).where('id', '=', id).executeTakeFirst(), 'item');
}

type Typed = ItemDetails & { kind: ItemKind };

/** The cashier, the scanner and a chart must each find one item and no more. */
function refuseTwins(item: Typed, others: Typed[]): void {
  const code = item.barcode && barcodeKey(item.barcode);
  for (const other of others) {
    if (item.sourceId && other.sourceId === item.sourceId)
      throw conflict('duplicate', `${other.name} is already its price.`, 'sourceId');
    if (foldForSearch(other.name) === foldForSearch(item.name))
      throw conflict('duplicate', `${other.name} is already on the price list.`, 'name');
    if (code && other.barcode && barcodeKey(other.barcode) === code)
      throw conflict('duplicate', `${other.name} already has this barcode.`, 'barcode');
  }
}

async function requireSources({ tx, clinic }: TillWork, items: Typed[]): Promise<void> {
  const sources = await readSources(tx, clinic.id);
  for (const { kind, sourceId } of items) {
    if (kind === 'dose' && !sourceId)
      throw invalid({ sourceId: 'Choose the product that this is the price of.' });
    if (sourceId && !sources.some((source) => source.kind === kind && source.sourceId === sourceId))
      throw notFound(SOURCE_NOUNS[kind]);
  }
}

type Columns = Omit<Insertable<Tables['tillItems']>, 'id' | 'clinicId' | 'createdAt'>;

function columnsOf({ kind, name, price, isTaxFree, barcode, sourceId }: Typed): Columns {
  return {
    kind,
    name,
    price,
    isTaxFree,
    barcode,
    barcodeKey: barcode ? barcodeKey(barcode) : null,
    treatmentTypeId: kind === 'service' ? sourceId : null,
    productId: kind === 'dose' ? sourceId : null,
    storeProductId: kind === 'retail' ? sourceId : null,
    searchText: searchTextOf(name, barcode),
  };
}

/** Answers their ids. */
export async function addItems(work: TillWork, items: NewItem[]): Promise<string[]> {
  const { tx, clinic, now } = work;
  await requireSources(work, items);
  const listed: Typed[] = await readItems(tx, clinic.id);
  const ids: string[] = [];
  for (const item of items) {
    const isRetail = item.kind === 'retail';
    if (!isRetail && item.stock > 0) throw invalid({ stock: 'Only retail items have stock here.' });
    refuseTwins(item, listed);
    const id = newId();
    await tx
      .insertInto('tillItems')
      .values({ id, clinicId: clinic.id, ...columnsOf(item), stock: isRetail ? 0 : null, createdAt: now })
      .execute();
    if (item.stock > 0)
      await moveStock(work, { id, name: item.name }, { reason: 'opening', quantity: item.stock, note: '' });
    listed.push(item);
    ids.push(id);
  }
  return ids;
}

export async function changeItem(
  work: TillWork,
  before: TillItem,
  edit: ItemDetails & { version: number },
): Promise<void> {
  const { tx, clinic } = work;
  const { id, kind } = before;
  await claimVersion(tx, 'tillItems', { id, version: edit.version });
  const item = { ...edit, kind };
  if (item.sourceId !== before.sourceId) await requireSources(work, [item]);
  refuseTwins(item, await selectItems(tx, clinic.id).where('id', '!=', id).execute());
  await tx.updateTable('tillItems').set(columnsOf(item)).where('id', '=', id).execute();
}

export async function archiveItem(work: TillWork, item: TillItem): Promise<void> {
  if (item.stock)
    await moveStock(work, item, {
      reason: 'writtenOff',
      quantity: -item.stock,
      note: 'Taken off the price list',
    });
  await work.tx.updateTable('tillItems').set({ archivedAt: work.now }).where('id', '=', item.id).execute();
}
