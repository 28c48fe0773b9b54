import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, Id, Named, Quantity, Saved } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { Batch } from '../drugbook/records.ts';
import { Unit } from '../values/quantity.ts';
import { Horizon } from './horizon.ts';

const Where = z.object({ clinicId: Id.optional().describe('Every clinic within reach when left out.') });

export const InventoryLine = Batch.extend({
  clinicId: z.uuid(),
  clinicName: z.string(),
  productId: z.uuid(),
  productName: z.string(),
  strength: z.string(),
  unit: Unit,
  daysLeft: z.int().describe("By the clinic's own date. Negative once it has expired."),
  value: z.int().nullable().describe('At the price last paid for the batch, before tax.'),
});
export type InventoryLine = z.infer<typeof InventoryLine>;

export const InventorySearch = listInput(['expiresOn', 'productName', 'clinicName', 'value']).extend({
  ...Where.shape,
  filter: z.enum([...Horizon.options, 'frozen']).optional(),
});
export type InventorySearch = z.infer<typeof InventorySearch>;

export const listInventory = query({
  summary: 'List the batches on hand',
  path: '/api/v1/inventory/batches',
  input: InventorySearch,
  result: pageOf(InventoryLine),
});

export const inventoryCsv = csvOf(listInventory);

const Worth = z.object({ batchCount: z.int(), value: z.int() });
export type Worth = z.infer<typeof Worth>;

export const StockLevel = z.object({
  clinicId: z.uuid(),
  clinicName: z.string(),
  productId: z.uuid(),
  productName: z.string(),
  unit: Unit,
  usable: z.int().describe('In date, and neither in quarantine nor recalled.'),
  minimum: z.int(),
});
export type StockLevel = z.infer<typeof StockLevel>;

export const InventorySummary = z.object({
  total: Worth,
  atRisk: Worth.describe('Expired, expiring within 90 days, in quarantine or recalled.'),
  frozen: Worth,
  horizons: z.array(Worth.extend({ horizon: Horizon })),
  unvaluedCount: z.int().describe('Batches with no cost, which add nothing to these values.'),
  low: z.array(StockLevel),
});
export type InventorySummary = z.infer<typeof InventorySummary>;

export const getInventorySummary = query({
  summary: 'What the stock is worth, how soon it expires, and what is low',
  path: '/api/v1/inventory/summary',
  input: Where,
  result: InventorySummary,
});

export const listClinicBalances = query({
  summary: "A product's balance at each clinic within reach that holds some",
  path: '/api/v1/drug_entries/get-amount-per-clinic',
  input: z.object({ productId: Id }),
  result: z.object({ clinics: z.array(Named.extend({ balance: z.int() })) }),
});

export const setMinimumStock = command({
  summary: 'Set the amount below which a product counts as low at a clinic',
  method: 'PUT',
  path: '/api/v1/inventory/minimum/:productId',
  input: AtClinic.extend({ productId: Id, minimum: Quantity.nullable().describe('Null never warns.') }),
  result: Saved,
});
