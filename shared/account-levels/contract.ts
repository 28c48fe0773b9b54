import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Cents, Id, Name, Saved, SecondId, Version } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { ONE_HUNDRED_PERCENT } from '../constants.ts';

export const LevelDetails = z.object({
  name: Name,
  discountRate: z
    .int('Enter a percentage such as 7.5.')
    .min(0)
    .max(ONE_HUNDRED_PERCENT, 'Enter 100% or less.')
    .default(0)
    .describe('Thousandths of a percent off every list price.'),
  monthlyFee: Cents.default(0),
});
export type LevelDetails = z.infer<typeof LevelDetails>;

export const AccountLevel = LevelDetails.extend({
  id: z.uuid(),
  ...SecondId,
  clinicCount: z.int(),
  version: z.int(),
});
export type AccountLevel = z.infer<typeof AccountLevel>;

export const listLevels = query({
  summary: 'List account levels',
  path: '/api/v1/admins/account-levels',
  input: listInput(['name', 'discountRate', 'monthlyFee']),
  result: pageOf(AccountLevel),
});

export const levelsCsv = csvOf(listLevels);

export const createLevel = command({
  summary: 'Add an account level',
  path: '/api/v1/admins/account-levels/create',
  input: LevelDetails,
  result: Saved,
});

export const updateLevel = command({
  summary: 'Change an account level. Orders keep the prices that they were placed at',
  method: 'PATCH',
  path: '/api/v1/admins/account-levels/update/:id',
  input: LevelDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const deleteLevel = command({
  summary: 'Delete an account level that no clinic is on',
  method: 'DELETE',
  path: '/api/v1/admins/account-levels/delete/:id',
  input: ById,
  result: Saved,
});
