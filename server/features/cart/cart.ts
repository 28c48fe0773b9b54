import type { Cart } from '#shared/cart/contract.ts';
import { priceCart, type PricedCart, taxRuleFor } from '#shared/cart/pricing.ts';
import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { ORDERING } from '#shared/constants.ts';
import type { Work } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { conflict, found } from '../../refusal.ts';
import { pricingFor } from '../account-levels/pricing.ts';
import { readProductOnSale, readProducts, type StoreProduct } from '../catalogue/products.ts';
import { lockClinic } from '../clinics/clinics.ts';
import { type InstallationRecord, readInstallation } from '../installation/installation.ts';

export interface CartItem extends StoreProduct {
  quantity: number;
}

export interface LoadedCart extends PricedCart<CartItem> {
  inactive: CartItem[];
  settings: InstallationRecord;
}

/** Why this many of a product cannot be ordered, if they cannot. */
export function problemWith({ name, quantity, minimumQuantity, stock }: CartItem): string | null {
  if (stock === 0) return `${name} is out of stock.`;
  if (stock !== null && quantity > stock)
    return `Only ${stock} of ${name} ${stock === 1 ? 'remains' : 'remain'}.`;
  if (quantity < minimumQuantity) return `The smallest order of ${name} is ${minimumQuantity}.`;
  return null;
}

/** The cart holds only products and quantities. Prices are always today's. */
export async function loadCart(db: Db, clinic: Clinic): Promise<LoadedCart> {
  const lines = await db
    .selectFrom('cartLines')
    .selectAll()
    .where('clinicId', '=', clinic.id)
    .orderBy('createdAt')
    .orderBy('storeProductId')
    .execute();
  const products = await readProducts(
    db,
    lines.map((line) => line.storeProductId),
  );
  const priced = await pricingFor(db, clinic);
  const items = lines.map(({ storeProductId, quantity }) => ({
    ...priced(
      found(
        products.find(({ id }) => id === storeProductId),
        'product',
      ),
    ),
    quantity,
  }));

  const settings = await readInstallation(db);
  const active = items.filter((item) => !item.isHidden);
  return {
    ...priceCart(active, taxRuleFor(settings.region, clinic)),
    inactive: items.filter((item) => item.isHidden),
    settings,
  };
}

export interface SupplierShare {
  id: string;
  name: string;
  deliveryFee: number;
  deliveryTax: number;
  lines: LoadedCart['lines'];
}

export function bySupplier({ lines, deliveries }: LoadedCart): SupplierShare[] {
  return deliveries.map(({ supplierId, fee, includedTax }) => {
    const supplied = lines.filter(({ item }) => item.supplierId === supplierId);
    const { supplierName } = found(supplied[0], 'supplier').item;
    return {
      id: supplierId,
      name: supplierName,
      deliveryFee: fee,
      deliveryTax: includedTax,
      lines: supplied,
    };
  });
}

export async function describeCart(db: Db, clinic: Clinic): Promise<Cart> {
  const cart = await loadCart(db, clinic);
  return {
    suppliers: bySupplier(cart).map((supplier) => ({
      ...supplier,
      lines: supplier.lines.map(({ item, ...prices }) => ({
        ...prices,
        product: item,
        quantity: item.quantity,
        problem: problemWith(item),
      })),
    })),
    inactive: cart.inactive.map(({ id, name, quantity }) => ({ productStoreId: id, name, quantity })),
    totals: cart.totals,
    deliveryAddress: formatAddress(clinic),
    paymentTermsDays: cart.settings.seller.paymentTermsDays,
  };
}

export async function removeLines(tx: Db, clinicId: string, storeProductIds: string[]): Promise<void> {
  await lockClinic(tx, clinicId);
  await tx
    .deleteFrom('cartLines')
    .where('clinicId', '=', clinicId)
    .where('storeProductId', 'in', storeProductIds)
    .execute();
}

/** Replaces the line's quantity. A decrement takes one off, and below the product's minimum takes the line out. */
export async function setLine(
  { tx, now }: Work,
  clinicId: string,
  storeProductId: string,
  wanted: number,
): Promise<void> {
  await lockClinic(tx, clinicId);
  const product = await readProductOnSale(tx, storeProductId);
  const line = await tx
    .selectFrom('cartLines')
    .select('quantity')
    .where((row) => row.and({ clinicId, storeProductId }))
    .executeTakeFirst();

  const isDecrement = wanted === ORDERING.decrement;
  const quantity = isDecrement ? found(line, 'cart line').quantity - 1 : wanted;
  if (isDecrement && quantity < product.minimumQuantity) return removeLines(tx, clinicId, [storeProductId]);

  const problem = isDecrement ? null : problemWith({ ...product, quantity });
  if (problem) throw conflict('unavailable', problem, 'quantity');
  await tx
    .insertInto('cartLines')
    .values({ clinicId, storeProductId, quantity, createdAt: now })
    .onConflict((clash) => clash.columns(['clinicId', 'storeProductId']).doUpdateSet({ quantity }))
    .execute();
}
