import { ONE_HUNDRED_PERCENT } from '../constants.ts';
import { parseDecimal, scaleRounded, sum } from './decimal.ts';

// Australian and US dollars are written alike.
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function formatMoney(cents: number): string {
  return dollars.format(cents / 100);
}

export function parseMoney(typed: string): number | undefined {
  return parseDecimal(typed.trim().replace(/^\$/, ''), 2);
}

export function formatRate(rate: number): string {
  return `${rate / 1000}%`;
}

/** A rate of an amount, half a cent up. */
export function applyRate(cents: number, rate: number): number {
  return scaleRounded(cents, rate, ONE_HUNDRED_PERCENT);
}

/** The tax inside an amount that already includes it: 1/11 for GST. */
export function includedTax(cents: number, rate: number): number {
  return scaleRounded(cents, rate, ONE_HUNDRED_PERCENT + rate);
}

/** Shares an amount out in proportion to weights, by largest remainder. Ties go to the earlier weight. */
export function allocate(cents: number, weights: readonly number[]): number[] {
  const totalWeight = BigInt(sum(weights));
  if (totalWeight === 0n) return weights.map(() => 0);

  const shares = weights.map((weight) => {
    const exact = BigInt(cents) * BigInt(weight);
    return { cents: Number(exact / totalWeight), remainder: exact % totalWeight };
  });
  const leftOver = cents - sum(shares.map((share) => share.cents));
  const byRemainder = shares.toSorted((a, b) => Number(b.remainder - a.remainder));
  for (const share of byRemainder.slice(0, leftOver)) share.cents += 1;
  return shares.map((share) => share.cents);
}

/** As it would be typed: 1234.50 */
export const plainMoney = (cents: number): string => (cents / 100).toFixed(2);
