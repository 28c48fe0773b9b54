import { z } from 'zod';
import { parseDecimal } from './decimal.ts';

/** Stock is counted in whole thousandths of the product's unit. */
export const ONE_UNIT = 1000;

export const Unit = z.enum(['units', 'mL', 'mg', 'g', 'items']);
export type Unit = z.infer<typeof Unit>;

const SINGULAR: Partial<Record<Unit, string>> = { units: 'unit', items: 'item' };

const plain = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });

export function formatAmount(thousandths: number): string {
  return plain.format(thousandths / ONE_UNIT);
}

export function formatQuantity(thousandths: number, unit: Unit): string {
  const name = Math.abs(thousandths) === ONE_UNIT ? (SINGULAR[unit] ?? unit) : unit;
  return `${formatAmount(thousandths)} ${name}`;
}

export function parseQuantity(typed: string): number | undefined {
  return parseDecimal(typed, 3);
}
