/** Exact arithmetic on whole numbers that stand for decimals: cents, thousandths of a unit, rates. */

const DECIMAL = /^(?<whole>\d{1,3}(?:,\d{3})+|\d*)(?:\.(?<fraction>\d*))?$/;

/**
 * Reads what a person typed as a whole number of 10^-places, without passing through a float.
 * Answers undefined for anything else, such as too many places or a decimal comma.
 */
export function parseDecimal(typed: string, places: number): number | undefined {
  const { whole = '', fraction = '' } = DECIMAL.exec(typed.trim())?.groups ?? {};
  if (whole === '' && fraction === '') return undefined;
  // "0,500" is a decimal comma, not five hundred.
  if (whole.startsWith('0') && whole.includes(',')) return undefined;
  if (/[1-9]/.test(fraction.slice(places))) return undefined;
  const value = Number(whole.replaceAll(',', '') + fraction.slice(0, places).padEnd(places, '0'));
  return Number.isSafeInteger(value) ? value : undefined;
}

/** `amount * numerator / denominator`, with a half rounded up. All three are zero or more. */
export function scaleRounded(amount: number, numerator: number, denominator: number): number {
  const divisor = BigInt(denominator);
  return Number((2n * BigInt(amount) * BigInt(numerator) + divisor) / (2n * divisor));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The nearest whole number from 0 to `most`. */
export const roundWithin = (value: number, most: number): number =>
  Math.max(0, Math.min(most, Math.round(value)));
