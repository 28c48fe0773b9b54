import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Id, Name, Named, Saved, SecondId, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

const BASE = '/api/v1/admins/product-family';

export const Family = Named.extend({ ...SecondId, productCount: z.int(), version: z.int() });
export type Family = z.infer<typeof Family>;

export const listFamilies = query({
  summary: 'List product families',
  path: `${BASE}/list`,
  input: listInput(['name']),
  result: pageOf(Family),
});

export const createFamily = command({
  summary: 'Add a product family',
  path: `${BASE}/create`,
  input: z.object({ name: Name }),
  result: Saved,
});

export const updateFamily = command({
  summary: 'Rename a product family',
  method: 'PATCH',
  path: `${BASE}/update/:id`,
  input: z.object({ id: Id, version: Version, name: Name }),
  result: Saved,
});

export const deleteFamily = command({
  summary: 'Delete a product family. Its products stay',
  method: 'DELETE',
  path: `${BASE}/delete/:id`,
  input: ById,
  result: Saved,
});
