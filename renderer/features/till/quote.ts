import type { TillItem } from '#shared/till/items.ts';
import { type NamedLine, nameLine } from '#shared/till/lines.ts';
import { priceSale, type SalePrice } from '#shared/till/pricing.ts';
import type { SaleLine } from '#shared/till/sale.ts';
import type { Till } from '#shared/till/settings.ts';
import type { Basket } from './baskets.ts';

export type QuotedLine = NamedLine & { source: SaleLine };
export type Quote = SalePrice<QuotedLine>;

/** Leaves out any line whose item has gone from the price list. */
export function quoteOf({ lines, discount }: Basket, items: TillItem[], { taxRate }: Till): Quote {
  const named = lines.flatMap((source) => {
    const line = nameLine(source, items);
    return line ? [{ ...line, source }] : [];
  });
  return priceSale(named, discount, taxRate);
}

export const isShort = ({ item, quantity }: NamedLine): boolean => quantity > (item?.stock ?? Infinity);
