import { ONE_UNIT, type Unit } from '../values/quantity.ts';
import type { TillItem } from './items.ts';
import type { Priceable } from './pricing.ts';
import type { SaleLine } from './sale.ts';

export interface NamedLine extends Priceable {
  name: string;
  unit: Unit;
  /** Null for a charge that is not on the price list. */
  item: TillItem | null;
}

/** A line at today's price. Undefined when its item is not on the price list. */
export function nameLine(line: SaleLine, items: readonly TillItem[]): NamedLine | undefined {
  const { discount } = line;
  if (!('itemId' in line)) {
    const { name, price, isTaxFree } = line;
    return { name, unit: 'items', item: null, unitPrice: price, quantity: ONE_UNIT, isTaxFree, discount };
  }
  const item = items.find(({ id }) => id === line.itemId);
  if (!item) return undefined;
  const { name, unit, price, isTaxFree } = item;
  return { name, unit, item, unitPrice: price, quantity: line.quantity, isTaxFree, discount };
}
