/** What a list of products and quantities costs one clinic today, and what stands in the way of ordering it. */
import type { WantedLine } from '#shared/cart/contract.ts';
import { priceCart, type PricedCart, taxRuleFor } from '#shared/cart/pricing.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { dateIn } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney } from '#shared/values/money.ts';
import type { Db } from '../../db/database.ts';
import { among } from '../../db/lists.ts';
import { found } from '../../refusal.ts';
import { idsOfProducts, productsOnSale, readProducts } from '../catalogue/products.ts';
import { type InstallationRecord, readInstallation } from '../installation/installation.ts';
import { type OfferedProduct, withOffers } from '../offers/offers.ts';
import { valueOf, voucherProblem } from '../vouchers/vouchers.ts';
import { problemWith, readCeilings } from './limits.ts';

export interface Basket {
  lines: WantedLine[];
  voucherId: string | null;
  /** Suppliers for whom this completes an earlier order, which paid their delivery and met their minimum. */
  completes?: string[];
}

interface QuotedItem extends OfferedProduct {
  quantity: number;
  problem: string | null;
}

export interface SupplierShare {
  id: string;
  name: string;
  deliveryFee: number;
  deliveryTax: number;
  minimumOrder: number;
  shortfall: number;
  lines: PricedCart<QuotedItem>['lines'];
}

export interface Quote extends PricedCart<QuotedItem> {
  clinic: Clinic;
  today: string;
  suppliers: SupplierShare[];
  inactive: (WantedLine & { name: string })[];
  /** One with a problem is left out of the prices. */
  voucher: { id: string; code: string; discount: number; problem: string | null } | null;
  settings: InstallationRecord;
}

function bySupplier({ lines, deliveries }: PricedCart<QuotedItem>): SupplierShare[] {
  return deliveries.map(({ supplierId: id, fee, includedTax }) => {
    const supplied = lines.filter(({ item }) => item.supplierId === id);
    const { supplierName: name, supplierMinimum: minimumOrder } = found(supplied[0], 'supplier').item;
    const goods = sum(supplied.map(({ net, voucherDiscount }) => net + voucherDiscount));
    return {
      id,
      name,
      deliveryFee: fee,
      deliveryTax: includedTax,
      minimumOrder,
      shortfall: Math.max(0, minimumOrder - goods),
      lines: supplied,
    };
  });
}

export async function quoteFor(
  db: Db,
  clinic: Clinic,
  now: string,
  { lines, voucherId, completes = [] }: Basket,
): Promise<Quote> {
  const today = dateIn(now, clinic.timeZone);
  const ids = lines.map(({ productStoreId }) => productStoreId);
  const onSale = new Set(await idsOfProducts(productsOnSale(db, clinic.id).where(among('id', ids))));
  const products = new Map(
    (await withOffers(db, { clinic, today }, await readProducts(db, ids))).map((product) => [
      product.id,
      product,
    ]),
  );
  const wanted = lines.map(({ productStoreId, quantity }) => ({
    ...found(products.get(productStoreId), 'product'),
    quantity,
  }));

  const active = wanted
    .filter(({ id }) => onSale.has(id))
    .map((item) =>
      completes.includes(item.supplierId) ? { ...item, isFreeShipping: true, supplierMinimum: 0 } : item,
    );
  const ceilingOf = await readCeilings(db, clinic.id, today, active);
  const items = active.map((item) => ({
    ...item,
    problem: problemWith(
      item,
      ceilingOf(
        item,
        active.filter((other) => other !== item),
      ),
    ),
  }));

  const settings = await readInstallation(db);
  const tax = taxRuleFor(settings.region, clinic);
  let priced = priceCart(items, tax);
  let voucher: Quote['voucher'] = null;
  if (voucherId) {
    const row = await db
      .selectFrom('vouchers')
      .selectAll()
      .where('id', '=', voucherId)
      .executeTakeFirstOrThrow();
    const problem = await voucherProblem(db, row, clinic.id, today, priced.totals.goods);
    if (!problem) priced = priceCart(items, tax, valueOf(row));
    voucher = {
      id: row.id,
      code: row.code,
      discount: sum(priced.lines.map((line) => line.voucherDiscount)),
      problem,
    };
  }

  const inactive = wanted
    .filter(({ id }) => !onSale.has(id))
    .map(({ id, title, quantity }) => ({ productStoreId: id, name: title, quantity }));
  return { ...priced, clinic, today, suppliers: bySupplier(priced), inactive, voucher, settings };
}

export function describeShortfall({ name, minimumOrder, shortfall }: SupplierShare): string {
  return `${name} has a minimum order of ${formatMoney(minimumOrder)}, and this is ${formatMoney(shortfall)} short.`;
}
