import { createSupplier, getSupplier, listSuppliers, updateSupplier } from '#shared/suppliers/contract.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { addSupplier, readSupplier, selectSuppliers, supplierColumns } from './suppliers.ts';

const SORTS = { name: 'searchText', email: 'email' } as const;

export const supplierHandlers: Handler[] = [
  handleQuery(listSuppliers, {
    access: holding('Catalogue'),
    run: ({ db, input }) =>
      readPage(selectSuppliers(db).where(matches('searchText', input.search)), input, [
        SORTS[input.sort],
        'id',
      ]),
  }),

  handleQuery(getSupplier, {
    access: holding('Catalogue'),
    run: ({ db, input }) => readSupplier(db, input.id),
  }),

  handleCommand(createSupplier, {
    access: holding('Catalogue'),
    run: async ({ tx, input, now }) => ({ id: await addSupplier(tx, input, now) }),
    audit: ({ input }, { id }) => ({ summary: `Added the supplier ${input.name}`, recordId: id }),
  }),

  handleCommand(updateSupplier, {
    access: holding('Catalogue'),
    async run({ tx, input: { id, version, ...details } }) {
      await claimVersion(tx, 'suppliers', { id, version });
      await tx.updateTable('suppliers').set(supplierColumns(details)).where('id', '=', id).execute();
      return { id };
    },
    audit: ({ input }) => ({ summary: `Changed the supplier ${input.name}`, recordId: input.id }),
  }),
];
