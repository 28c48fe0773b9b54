import {
  browseShop,
  createProduct,
  getProduct,
  getShopProduct,
  listProducts,
  updateProduct,
} from '#shared/catalogue/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { claimVersion } from '../../db/versions.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { pricingFor } from '../account-levels/pricing.ts';
import { addProduct, changeProduct } from './editing.ts';
import { readProduct, readProductOnSale, searchProducts } from './products.ts';

export const catalogueHandlers: Handler[] = [
  handleQuery(listProducts, {
    access: holding('Catalogue'),
    run: ({ db, input }) => searchProducts(db, input),
  }),

  handleQuery(getProduct, {
    access: holding('Catalogue'),
    run: ({ db, input }) => readProduct(db, input.id),
  }),

  handleCommand(createProduct, {
    access: holding('Catalogue'),
    run: async ({ tx, input, now }) => ({ id: await addProduct(tx, input, now) }),
    audit: ({ input }, { id }) => ({
      summary: `Added the product ${input.name} at ${formatMoney(input.price)}`,
      recordId: id,
    }),
  }),

  handleCommand(updateProduct, {
    access: holding('Catalogue'),
    async run({ tx, input: { id, version, ...details }, now }) {
      await claimVersion(tx, 'storeProducts', { id, version });
      await changeProduct(tx, id, details, now);
      return { id };
    },
    audit: ({ input }) => ({
      summary: `Changed the product ${input.name}, now ${formatMoney(input.price)}`,
      recordId: input.id,
    }),
  }),

  handleQuery(browseShop, {
    access: atClinic('Shop'),
    async run({ db, input, clinic }) {
      const page = await searchProducts(db, { ...input, onlyOnSale: true });
      return { ...page, items: page.items.map(await pricingFor(db, clinic)) };
    },
  }),

  handleQuery(getShopProduct, {
    access: atClinic('Shop'),
    run: async ({ db, input, clinic }) =>
      (await pricingFor(db, clinic))(await readProductOnSale(db, input.id)),
  }),
];
