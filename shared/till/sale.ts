/** A sale as the cashier puts it together, before it is priced. */
import { z } from 'zod';
import { Cents, Id, Name, Quantity, Rate } from '../api/fields.ts';
import { Tender } from './tenders.ts';

export const MOST_LINES = 100;
export const MOST_TENDERS = 10;

const Discount = z
  .union([z.strictObject({ rate: Rate }), z.strictObject({ amount: Cents })])
  .nullable()
  .default(null);

const ItemLine = z.object({ itemId: Id, quantity: Quantity, discount: Discount });

/** Something that is not on the price list. */
export const OtherCharge = z.object({ name: Name, price: Cents, isTaxFree: z.boolean().default(false) });
export type OtherCharge = z.infer<typeof OtherCharge>;

const SaleLine = z.union([ItemLine, OtherCharge.extend({ discount: Discount })]);
export type SaleLine = z.infer<typeof SaleLine>;

export const SaleDetails = z.object({
  patientId: Id.nullable().default(null),
  visitId: Id.nullable().default(null).describe('The treatment that this pays for.'),
  lines: z.array(SaleLine).max(MOST_LINES),
  discount: Discount,
  tenders: z.array(Tender).max(MOST_TENDERS),
});
export type SaleDetails = z.infer<typeof SaleDetails>;
