/** What a clinic sells to its patients. */
import { z } from 'zod';
import { Cents, Id, Name, optionalText, QuantityOrZero } from '../api/fields.ts';
import { readScan } from '../drugbook/gs1.ts';
import { formatMoney } from '../values/money.ts';
import { formatQuantity, ONE_UNIT, Unit } from '../values/quantity.ts';

/** A `dose` is a charted product, priced by its unit. Its stock is the drug book's. */
export const ItemKind = z.enum(['service', 'dose', 'retail']);
export type ItemKind = z.infer<typeof ItemKind>;

export const ITEM_KINDS: Record<ItemKind, { label: string }> = {
  service: { label: 'Service' },
  dose: { label: 'Charted product' },
  retail: { label: 'Retail' },
};

export const WholeItems = QuantityOrZero.multipleOf(ONE_UNIT, 'Enter a whole number.');

export const ItemDetails = z.object({
  name: Name,
  price: Cents.describe('Whole cents with tax, for one item or one unit.'),
  isTaxFree: z.boolean().default(false),
  barcode: optionalText(40)
    .regex(/^[!-~]*$/, 'A barcode has only letters, digits and symbols, with no spaces.')
    .default(''),
  sourceId: Id.nullable()
    .default(null)
    .describe("A service's treatment type, a dose's product, or the shop product that is sold on."),
});
export type ItemDetails = z.infer<typeof ItemDetails>;

export const NewItem = ItemDetails.extend({
  kind: ItemKind,
  stock: WholeItems.default(0).describe('Thousandths on the shelf. Only retail is counted.'),
});
export type NewItem = z.infer<typeof NewItem>;

export const TillItem = ItemDetails.extend({
  id: z.uuid(),
  kind: ItemKind,
  sourceName: z.string().nullable(),
  unit: Unit,
  stock: z.int().nullable(),
  version: z.int(),
});
export type TillItem = z.infer<typeof TillItem>;

/** One pack's code reads alike as UPC, as EAN, and inside a GS1 square. */
export function barcodeKey(code: string): string {
  const reading = readScan(code);
  return ('scan' in reading && reading.scan.gtin) || code.trim().toUpperCase();
}

export const nameOfOne = (unit: Unit): string => formatQuantity(ONE_UNIT, unit).replace('1 ', '');

/** "$14.00 / unit", or for an item the price alone. */
export function formatUnitPrice(price: number, unit: Unit): string {
  if (unit === 'items') return formatMoney(price);
  return `${formatMoney(price)} / ${nameOfOne(unit)}`;
}

export const StockReason = z.enum([
  'opening',
  'received',
  'delivered',
  'counted',
  'writtenOff',
  'sold',
  'returned',
]);
export type StockReason = z.infer<typeof StockReason>;

export const STOCK_REASONS: Record<StockReason, string> = {
  opening: 'Opening stock',
  received: 'Received',
  delivered: 'Shop delivery',
  counted: 'Counted',
  writtenOff: 'Written off',
  sold: 'Sold',
  returned: 'Returned',
};

export const Unpriced = z.object({
  kind: ItemKind,
  sourceId: z.uuid(),
  name: z.string(),
  unit: Unit,
  isTaxFree: z.boolean(),
});
export type Unpriced = z.infer<typeof Unpriced>;
