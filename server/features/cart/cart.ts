/** The cart holds only products, quantities and a voucher. Its caller holds the clinic's lock to change it. */
import type { Filled, WantedLine } from '#shared/cart/contract.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { ORDERING } from '#shared/constants.ts';
import { dateIn } from '#shared/values/dates.ts';
import type { Change } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { among } from '../../db/lists.ts';
import { conflict, found } from '../../refusal.ts';
import { productsOnSale, readAmong, readProductOnSale, type StoreProduct } from '../catalogue/products.ts';
import { type Ceiling, problemWith, readCeilings } from './limits.ts';
import type { Basket } from './quote.ts';

export function readCartLines(db: Db, clinicId: string): Promise<WantedLine[]> {
  return db
    .selectFrom('cartLines')
    .select(['storeProductId as productStoreId', 'quantity'])
    .where('clinicId', '=', clinicId)
    .orderBy('createdAt')
    .orderBy('storeProductId')
    .execute();
}

export async function readCart(db: Db, clinicId: string): Promise<Basket> {
  const voucher = await db
    .selectFrom('cartVouchers')
    .select('voucherId')
    .where('clinicId', '=', clinicId)
    .executeTakeFirst();
  return { lines: await readCartLines(db, clinicId), voucherId: voucher?.voucherId ?? null };
}

export async function setCartVoucher(tx: Db, clinicId: string, voucherId: string | null): Promise<void> {
  await tx.deleteFrom('cartVouchers').where('clinicId', '=', clinicId).execute();
  if (voucherId) await tx.insertInto('cartVouchers').values({ clinicId, voucherId }).execute();
}

export async function removeLines(tx: Db, clinicId: string, productIds: string[]): Promise<void> {
  await tx
    .deleteFrom('cartLines')
    .where('clinicId', '=', clinicId)
    .where(among('storeProductId', productIds))
    .execute();
}

async function writeLine(
  { tx, now }: Change,
  clinicId: string,
  storeProductId: string,
  quantity: number,
): Promise<void> {
  await tx
    .insertInto('cartLines')
    .values({ clinicId, storeProductId, quantity, createdAt: now })
    .onConflict((clash) => clash.columns(['clinicId', 'storeProductId']).doUpdateSet({ quantity }))
    .execute();
}

async function ceilingInCart({ tx, now }: Change, clinic: Clinic, product: StoreProduct): Promise<Ceiling> {
  const lines = (await readCartLines(tx, clinic.id)).filter(
    ({ productStoreId }) => productStoreId !== product.id,
  );
  if (lines.length >= ORDERING.mostLines)
    return {
      most: 0,
      reason: `A cart holds ${ORDERING.mostLines} products. Check out before adding ${product.title}.`,
    };
  const quantities = new Map(lines.map(({ productStoreId, quantity }) => [productStoreId, quantity]));
  // Only a bundle shares packs with another line.
  const onSale = productsOnSale(tx, clinic.id);
  const rivals = product.contents.length > 0 ? onSale : onSale.where('isBundle', '=', true);
  const others = await readAmong(tx, rivals, [...quantities.keys()]);
  const ceilingOf = await readCeilings(tx, clinic.id, dateIn(now, clinic.timeZone), [product]);
  return ceilingOf(
    product,
    others.map((other) => ({ ...other, quantity: quantities.get(other.id) ?? 0 })),
  );
}

/** Replaces the line's quantity. A decrement takes one off, and below the product's minimum takes the line out. */
export async function setLine(
  change: Change,
  clinic: Clinic,
  productId: string,
  wanted: number,
): Promise<void> {
  const { tx } = change;
  const product = await readProductOnSale(tx, clinic.id, productId);
  if (wanted === ORDERING.decrement) {
    const line = (await readCartLines(tx, clinic.id)).find(
      ({ productStoreId }) => productStoreId === productId,
    );
    const quantity = found(line, 'cart line').quantity - 1;
    return quantity < product.minimumQuantity
      ? removeLines(tx, clinic.id, [productId])
      : writeLine(change, clinic.id, productId, quantity);
  }
  const problem = problemWith({ ...product, quantity: wanted }, await ceilingInCart(change, clinic, product));
  if (problem) throw conflict('unavailable', problem, 'quantity');
  return writeLine(change, clinic.id, productId, wanted);
}

/** Sets each line as near to what is wanted as can be ordered, and says where that differs. */
export async function fillCart(
  change: Change,
  clinic: Clinic,
  lines: (WantedLine & { name?: string })[],
): Promise<Filled & { addedIds: string[] }> {
  const { tx } = change;
  const products = await readAmong(
    tx,
    productsOnSale(tx, clinic.id),
    lines.map(({ productStoreId }) => productStoreId),
  );
  const [addedIds, notes]: [string[], string[]] = [[], []];
  for (const { productStoreId, quantity: wanted, name = 'One product' } of lines) {
    const product = products.find(({ id }) => id === productStoreId);
    if (!product) {
      notes.push(`${name} is no longer on sale.`);
      continue;
    }
    const { most, reason } = await ceilingInCart(change, clinic, product);
    const quantity = Math.min(Math.max(wanted, product.minimumQuantity), most, ORDERING.maxQuantity);
    if (quantity < product.minimumQuantity) {
      notes.push(reason);
      continue;
    }
    if (quantity !== wanted)
      notes.push(
        `${problemWith({ ...product, quantity: wanted }, { most, reason }) ?? ''} The cart has ${quantity}.`.trim(),
      );
    await writeLine(change, clinic.id, product.id, quantity);
    addedIds.push(product.id);
  }
  return { added: addedIds.length, addedIds, notes };
}
