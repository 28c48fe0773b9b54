import { z } from 'zod';
import type { FieldErrors } from '../api/errors.ts';
import { Email, Name, optionalText, paragraph } from '../api/fields.ts';
import { taxNumberProblem } from '../values/identifiers.ts';
import type { Region } from '../values/regions.ts';

/** The network's operator, who sells everything in the shop and issues its invoices. */
export const Seller = z.object({
  name: Name,
  taxNumber: optionalText(20).describe('The ABN, or in the US region the EIN.'),
  address: paragraph(300).min(1),
  email: Email,
  paymentTermsDays: z.int().min(0).max(180),
  paymentInstructions: paragraph(500),
});
export type Seller = z.infer<typeof Seller>;

export function sellerProblems(region: Region, { taxNumber }: Pick<Seller, 'taxNumber'>): FieldErrors {
  const problem = taxNumberProblem(region, taxNumber);
  return problem ? { taxNumber: problem } : {};
}
