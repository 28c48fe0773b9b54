import type { Region } from './regions.ts';

const ABN_WEIGHTS = [10, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19];
const ROUTING_WEIGHTS = [3, 7, 1, 3, 7, 1, 3, 7, 1];
const NPI_PREFIX = '80840';

/** Forgives the spaces, hyphens and letter case in an identifier that someone typed. */
export function compactIdentifier(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

export function isAbn(typed: string): boolean {
  const digits = compactIdentifier(typed);
  if (!/^\d{11}$/.test(digits)) return false;
  const checksum = ABN_WEIGHTS.reduce(
    (total, weight, place) => total + weight * (Number(digits[place]) - (place === 0 ? 1 : 0)),
    0,
  );
  return checksum % 89 === 0;
}

/** 51 824 753 556 */
function formatAbn(typed: string): string {
  return compactIdentifier(typed).replace(/^(\d{2})(\d{3})(\d{3})(\d{3})$/, '$1 $2 $3 $4');
}

export function isBsb(typed: string): boolean {
  return /^\d{6}$/.test(compactIdentifier(typed));
}

export function isAhpraNumber(typed: string): boolean {
  return /^[A-Z]{3}\d{10}$/.test(compactIdentifier(typed));
}

/** Luhn's check over the number, behind the prefix that marks a US health identifier. */
export function isNpi(typed: string): boolean {
  const number = compactIdentifier(typed);
  if (!/^\d{10}$/.test(number)) return false;
  const checksum = Array.from(NPI_PREFIX + number, Number)
    .toReversed()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return checksum % 10 === 0;
}

export function isRoutingNumber(typed: string): boolean {
  const digits = compactIdentifier(typed);
  if (!/^\d{9}$/.test(digits)) return false;
  return (
    ROUTING_WEIGHTS.reduce((total, weight, place) => total + weight * Number(digits[place]), 0) % 10 === 0
  );
}

/** What is wrong with an ABN or, in the US region, an EIN, which a business may not have. */
export function taxNumberProblem(region: Region, typed: string): string | undefined {
  if (region === 'AU') return isAbn(typed) ? undefined : 'This is not a valid ABN. Check its 11 digits.';
  return /^(\d{9})?$/.test(compactIdentifier(typed)) ? undefined : 'An EIN has 9 digits.';
}

export function formatTaxNumber(region: Region, typed: string): string {
  return region === 'AU' ? formatAbn(typed) : compactIdentifier(typed).replace(/^\d{2}/, '$&-');
}
