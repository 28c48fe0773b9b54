/** The one function that prices a cart. Every amount is whole cents. */
import type { BulkTier } from '../catalogue/product.ts';
import { DELIVERY_FEE_RATE, GST_RATE } from '../constants.ts';
import { sum } from '../values/decimal.ts';
import { allocate, applyRate, includedTax } from '../values/money.ts';
import type { Region } from '../values/regions.ts';
import type { VoucherValue } from '../vouchers/contract.ts';
import type { Totals } from './contract.ts';

export interface Item {
  supplierId: string;
  quantity: number;
  /** The list price of one pack, before tax. */
  price: number;
  adjustedPrice?: number;
  accountLevelPrice?: number;
  bulkTiers?: BulkTier[];
  isTaxFree: boolean;
  isFreeShipping: boolean;
  deliveryFeeTotal: number;
  customDeliveryFee: number | null;
}

export interface TaxRule {
  rate: number;
  /** Whether a delivery fee has the tax inside it, as with GST. Otherwise delivery is not taxed. */
  isInsideDelivery: boolean;
}

interface PricedLine<Source extends Item = Item> {
  item: Source;
  unitPrice: number;
  bulkDiscount: number;
  voucherDiscount: number;
  /** After discounts, before tax. */
  net: number;
  tax: number;
}

interface Delivery {
  supplierId: string;
  fee: number;
  includedTax: number;
}

export interface PricedCart<Source extends Item = Item> {
  lines: PricedLine<Source>[];
  deliveries: Delivery[];
  totals: Totals;
}

export function taxRuleFor(region: Region, clinic: { salesTaxRate: number }): TaxRule {
  return region === 'AU'
    ? { rate: GST_RATE, isInsideDelivery: true }
    : { rate: clinic.salesTaxRate, isInsideDelivery: false };
}

export function unitPriceOf({
  price,
  adjustedPrice,
  accountLevelPrice,
}: Pick<Item, 'price' | 'adjustedPrice' | 'accountLevelPrice'>): number {
  const offered = [adjustedPrice, accountLevelPrice].filter((offer) => offer !== undefined);
  return offered.length > 0 ? Math.min(...offered) : price;
}

/** A line reaches a tier by its own packs or, for a group's tier, by those of the whole group in the cart. */
export function packsTowards(
  { group }: BulkTier,
  ownPacks: number,
  cart: Pick<Item, 'bulkTiers' | 'quantity'>[],
): number {
  if (!group) return ownPacks;
  return sum(
    cart
      .filter((item) => item.bulkTiers?.some((tier) => tier.group?.id === group.id))
      .map((item) => item.quantity),
  );
}

function bulkRateOf({ bulkTiers = [], quantity }: Item, cart: Item[]): number {
  const reached = bulkTiers.filter((tier) => packsTowards(tier, quantity, cart) >= tier.minimumQuantity);
  return Math.max(0, ...reached.map((tier) => tier.rate));
}

function voucherValue(voucher: VoucherValue | undefined, goods: number): number {
  if (!voucher) return 0;
  return Math.min(goods, voucher.kind === 'amount' ? voucher.cents : applyRate(goods, voucher.rate));
}

/** What one supplier charges to deliver these items together. */
export function deliveryFeeOf(
  items: Pick<Item, 'isFreeShipping' | 'deliveryFeeTotal' | 'customDeliveryFee'>[],
): number {
  const charged = items.filter((item) => !item.isFreeShipping);
  const customFees = charged.map((item) => item.customDeliveryFee).filter((fee) => fee !== null);
  if (customFees.length > 0) return Math.max(...customFees);
  return Math.max(0, ...charged.map((item) => applyRate(item.deliveryFeeTotal, DELIVERY_FEE_RATE)));
}

/** In order: the clinic's price, the bulk discount, the voucher, then tax on each line. */
export function priceCart<Source extends Item>(
  items: Source[],
  tax: TaxRule,
  voucher?: VoucherValue,
): PricedCart<Source> {
  const discounted = items.map((item) => {
    const unitPrice = unitPriceOf(item);
    const bulkDiscount = applyRate(unitPrice * item.quantity, bulkRateOf(item, items));
    return { item, unitPrice, bulkDiscount, amount: unitPrice * item.quantity - bulkDiscount };
  });

  const amounts = discounted.map((line) => line.amount);
  const voucherShares = allocate(voucherValue(voucher, sum(amounts)), amounts);
  const lines = discounted.map(({ amount, ...line }, index) => {
    const voucherDiscount = voucherShares[index] ?? 0;
    const net = amount - voucherDiscount;
    return { ...line, voucherDiscount, net, tax: line.item.isTaxFree ? 0 : applyRate(net, tax.rate) };
  });

  const deliveries = Array.from(
    Map.groupBy(items, (item) => item.supplierId),
    ([supplierId, supplied]) => {
      const fee = deliveryFeeOf(supplied);
      return { supplierId, fee, includedTax: tax.isInsideDelivery ? includedTax(fee, tax.rate) : 0 };
    },
  );

  const goods = sum(lines.map((line) => line.net));
  const goodsTax = sum(lines.map((line) => line.tax));
  const delivery = sum(deliveries.map(({ fee }) => fee));
  const totals = {
    goods,
    discount: sum(lines.map((line) => line.bulkDiscount + line.voucherDiscount)),
    goodsTax,
    delivery,
    deliveryTax: sum(deliveries.map((each) => each.includedTax)),
    total: goods + goodsTax + delivery,
  };
  return { lines, deliveries, totals };
}
