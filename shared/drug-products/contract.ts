import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, ById, Id, Name, optionalText, Saved, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { DrugBookListing } from '../catalogue/product.ts';
import { Unit } from '../values/quantity.ts';

/** A page of the drug book: a medicine at one strength. */
export const DrugProduct = z.object({
  id: z.uuid(),
  name: z.string(),
  strength: z.string(),
  unit: Unit,
  isPrescriptionOnly: z.boolean(),
  mixedLifeHours: z.int().nullable(),
  isCustom: z.boolean().describe("An organisation's own, which the shop does not sell."),
  version: z.int(),
});
export type DrugProduct = z.infer<typeof DrugProduct>;

export const searchDrugProducts = query({
  summary: "The products that a clinic can enter in its drug book: the shop's, and its organisation's own",
  path: '/api/v1/drug_entries/products/search',
  input: listInput(['name']).extend({
    clinicId: Id,
    filter: z.literal('custom').optional(),
    barcode: optionalText(14).optional().describe('A GTIN that the clinic has scanned before.'),
  }),
  result: pageOf(DrugProduct),
});

export const getCustomProduct = query({
  summary: 'Read a custom product',
  path: '/api/v1/drug_entries/get-custom-product/:id',
  input: ById,
  result: DrugProduct,
});

export const CustomProductDetails = DrugBookListing.omit({ packQuantity: true }).extend({ name: Name });
export type CustomProductDetails = z.infer<typeof CustomProductDetails>;

export const createCustomProduct = command({
  summary: "Add a product that the shop does not sell. Every clinic of this clinic's organisation can use it",
  path: '/api/v2/products/create-custom-product',
  input: AtClinic.extend({
    ...CustomProductDetails.shape,
    treatmentTypeId: Id.nullable().default(null).describe('It chooses the consent form and the aftercare.'),
  }),
  result: DrugProduct,
});

export const updateCustomProduct = command({
  summary: 'Change a custom product. Its strength and unit are fixed once it has been in a drug book',
  method: 'PUT',
  path: '/api/v1/drug_entries/custom-products/:id',
  input: CustomProductDetails.extend({ id: Id, version: Version }),
  result: DrugProduct,
});

export const deleteCustomProduct = command({
  summary: 'Delete a custom product that has never been in a drug book',
  method: 'DELETE',
  path: '/api/v1/drug_entries/custom-products/:id',
  input: ById,
  result: Saved,
});
