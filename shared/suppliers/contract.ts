import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Email, Id, Name, optionalText, Phone, Saved, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const SupplierDetails = z.object({
  name: Name,
  email: Email,
  contactName: optionalText(120).default(''),
  phone: Phone.default(''),
});
export type SupplierDetails = z.infer<typeof SupplierDetails>;

export const Supplier = SupplierDetails.extend({ id: z.uuid(), productCount: z.int(), version: z.int() });
export type Supplier = z.infer<typeof Supplier>;

export const listSuppliers = query({
  summary: 'List suppliers',
  path: '/api/v1/store/suppliers/list',
  aliases: ['/api/v1/suppliers'],
  input: listInput(['name', 'email']),
  result: pageOf(Supplier),
});

export const getSupplier = query({
  summary: 'Read a supplier',
  path: '/api/v1/store/suppliers/details/:id',
  input: ById,
  result: Supplier,
});

export const createSupplier = command({
  summary: 'Add a supplier',
  path: '/api/v1/store/suppliers/create',
  input: SupplierDetails,
  result: Saved,
});

export const updateSupplier = command({
  summary: "Change a supplier's details",
  method: 'PUT',
  path: '/api/v1/store/suppliers/update/:id',
  input: SupplierDetails.extend({ id: Id, version: Version }),
  result: Saved,
});
