import { z } from 'zod';
import { Name, optionalText, paragraph } from '../api/fields.ts';
import { SalesTaxRate } from '../sales-tax/rates.ts';

export const TillSettings = z.object({
  isOn: z.boolean(),
  sellerName: Name,
  taxNumber: optionalText(20).describe('The ABN, or in the US region the EIN.'),
  chargesTax: z.boolean().default(true),
  salesTaxRate: SalesTaxRate.default(0).describe('In the US region, what the clinic charges its patients.'),
  receiptNote: paragraph(300).default(''),
});
export type TillSettings = z.infer<typeof TillSettings>;

export const Till = TillSettings.extend({
  taxRate: z.int(),
  smallestCoin: z.int(),
  version: z.int().describe('0 until it is first saved.'),
});
export type Till = z.infer<typeof Till>;
