import {
  createCustomProduct,
  CustomProductDetails,
  deleteCustomProduct,
  getCustomProduct,
  searchDrugProducts,
  updateCustomProduct,
} from '#shared/drug-products/contract.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { atClinic, forbidden, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { actsFor, type Actor } from '../auth/actor.ts';
import { requireLive } from '../clinical-catalogue/retirable.ts';
import {
  addCustomProduct,
  changeProduct,
  describeProduct,
  readCustomProduct,
  removeProduct,
  selectEnterable,
} from './products.ts';

/** A clinic that changed hands still sees the products of its old organisation, and may not change them. */
async function readOwnProduct(tx: Db, actor: Actor, id: string): ReturnType<typeof readCustomProduct> {
  const product = await readCustomProduct(tx, id);
  if (!actsFor(actor, product.organizationId))
    throw forbidden(actor, `Only the business that added ${product.name} can change it.`);
  return product;
}

export const drugProductHandlers: Handler[] = [
  handleQuery(searchDrugProducts, {
    access: atClinic('Drug'),
    async run({ db, clinic, input }) {
      let products = selectEnterable(db, clinic.id).where(matches('identity', input.search));
      if (input.filter) products = products.where('organizationId', 'is not', null);
      if (input.barcode) {
        const known = { clinicId: clinic.id, gtin: input.barcode };
        const scanned = db
          .selectFrom('barcodes')
          .select('productId')
          .where((row) => row.and(known));
        products = products.where('id', 'in', scanned);
      }
      const page = await readPage(products, input, ['identity']);
      return { ...page, items: page.items.map(describeProduct) };
    },
  }),

  handleQuery(getCustomProduct, {
    access: holding('Drug'),
    run: async ({ db, input }) => describeProduct(await readCustomProduct(db, input.id)),
  }),

  handleCommand(createCustomProduct, {
    access: atClinic('CustomProduct'),
    async run({ tx, clinic, now, input }) {
      const { treatmentTypeId } = input;
      await requireLive(tx, 'treatmentTypes', [treatmentTypeId]);
      const details = { ...CustomProductDetails.parse(input), treatmentTypeId };
      return addCustomProduct(tx, clinic.organizationId, details, now);
    },
    audit: ({ clinic }, { id, name }) => ({
      summary: `Added the custom product ${name}`,
      recordId: id,
      clinicId: clinic.id,
    }),
  }),

  handleCommand(updateCustomProduct, {
    access: holding('CustomProduct'),
    async run({ tx, root, actor, input: { id, version, ...details } }) {
      const before = await readOwnProduct(tx, actor, id);
      await claimVersion(tx, 'clinicalProducts', { id, version });
      await changeProduct({ tx, root }, before, details);
      return { ...describeProduct(await readCustomProduct(tx, id)), organizationId: before.organizationId };
    },
    audit: (_, { id, name, organizationId }) => ({
      summary: `Changed the custom product ${name}`,
      recordId: id,
      organizationId,
    }),
  }),

  handleCommand(deleteCustomProduct, {
    access: holding('CustomProduct'),
    async run({ tx, root, actor, input: { id } }) {
      const product = await readOwnProduct(tx, actor, id);
      await removeProduct({ tx, root }, product);
      return product;
    },
    audit: (_, { id, name, organizationId }) => ({
      summary: `Deleted the custom product ${name}`,
      recordId: id,
      organizationId,
    }),
  }),
];
