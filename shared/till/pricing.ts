/** What a sale comes to, for the screen and the server alike. Every price already includes its tax. */
import { sum, scaleRounded } from '../values/decimal.ts';
import { allocate, applyRate, includedTax } from '../values/money.ts';
import { ONE_UNIT } from '../values/quantity.ts';

export type Discount = { rate: number } | { amount: number };

export interface Priceable {
  unitPrice: number;
  quantity: number;
  isTaxFree: boolean;
  discount: Discount | null;
}

interface LinePrice {
  /** The line's own discount and its share of the sale's. */
  saved: number;
  amount: number;
  tax: number;
}

export interface SalePrice<Line> {
  lines: (Line & LinePrice)[];
  saved: number;
  total: number;
  tax: number;
}

export const fullPriceOf = ({ unitPrice, quantity }: Pick<Priceable, 'unitPrice' | 'quantity'>): number =>
  scaleRounded(unitPrice, quantity, ONE_UNIT);

function savingOn(cents: number, discount: Discount | null): number {
  if (!discount) return 0;
  return 'rate' in discount ? applyRate(cents, discount.rate) : Math.min(discount.amount, cents);
}

/** What a line comes to before the sale's own discount. */
export const subtotalOf = (line: Priceable): number =>
  fullPriceOf(line) - savingOn(fullPriceOf(line), line.discount);

export function priceSale<Line extends Priceable>(
  lines: readonly Line[],
  discount: Discount | null,
  taxRate: number,
): SalePrice<Line> {
  const subtotals = lines.map(subtotalOf);
  const shares = allocate(savingOn(sum(subtotals), discount), subtotals);
  const priced = lines.map((line, index) => {
    const amount = subtotalOf(line) - (shares[index] ?? 0);
    const tax = line.isTaxFree ? 0 : includedTax(amount, taxRate);
    return { ...line, saved: fullPriceOf(line) - amount, amount, tax };
  });
  const totalOf = (figure: keyof LinePrice): number => sum(priced.map((line) => line[figure]));
  return { lines: priced, saved: totalOf('saved'), total: totalOf('amount'), tax: totalOf('tax') };
}
