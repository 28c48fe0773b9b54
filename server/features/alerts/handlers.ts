import {
  createAlert,
  deleteAlert,
  getAlert,
  getBrandBanners,
  getCategoryBanners,
  getCheckoutBanners,
  getProductBanners,
  getStoreBanners,
  listAlerts,
  updateAlert,
} from '#shared/alerts/contract.ts';
import { splitList } from '#shared/api/fields.ts';
import { trailTo } from '#shared/categories/tree.ts';
import { among, describeEach, idsOf, matches, readPage } from '../../db/lists.ts';
import { deleteRow, readRow } from '../../db/rows.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, holdingEither } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { readBrand } from '../brands/brands.ts';
import { readCartLines } from '../cart/cart.ts';
import { productsOnSale } from '../catalogue/products.ts';
import { findCategory, readCategories } from '../categories/categories.ts';
import { readClinic } from '../clinics/clinics.ts';
import { addAlert, alertColumns, alertsShowing, describeAlert } from './alerts.ts';

const SORTS = { createdAt: 'createdAt', title: 'searchText', startsAt: 'startsAt' } as const;

const editors = holding('Catalogue');
const readers = holdingEither('Shop', 'Catalogue');

export const alertHandlers: Handler[] = [
  handleQuery(listAlerts, {
    access: editors,
    async run({ db, input, now }) {
      const page = await readPage(
        db.selectFrom('alerts').selectAll().where(matches('searchText', input.search)),
        input,
        [SORTS[input.sort], 'id'],
      );
      return describeEach(page, (alert) => describeAlert(db, alert, now));
    },
  }),

  handleQuery(getAlert, {
    access: editors,
    async run({ db, input, now }) {
      const alert = await readRow(db, 'alerts', input.id);
      return describeAlert(db, alert, now);
    },
  }),

  handleCommand(createAlert, {
    access: editors,
    run: async (change) => ({ id: await addAlert(change, change.input) }),
    audit: ({ input }, { id }) => ({ summary: `Added the alert ${input.title}`, recordId: id }),
  }),

  handleCommand(updateAlert, {
    access: editors,
    async run({ tx, input }) {
      await claimVersion(tx, 'alerts', input);
      await tx
        .updateTable('alerts')
        .set(await alertColumns(tx, input))
        .where('id', '=', input.id)
        .execute();
      return input;
    },
    audit: ({ input }) => ({ summary: `Changed the alert ${input.title}`, recordId: input.id }),
  }),

  handleCommand(deleteAlert, {
    access: editors,
    run: ({ tx, input }) => deleteRow(tx, 'alerts', input.id),
    audit: (_, { id, title }) => ({ summary: `Deleted the alert ${title}`, recordId: id }),
  }),

  handleQuery(getStoreBanners, {
    access: readers,
    run: async ({ db, now }) => ({ banners: await alertsShowing(db, 'store', now).execute() }),
  }),

  handleQuery(getBrandBanners, {
    access: readers,
    async run({ db, input, now }) {
      const { id } = await readBrand(db, input.brandSlug);
      return { banners: await alertsShowing(db, 'brand', now).where('brandId', '=', id).execute() };
    },
  }),

  handleQuery(getCategoryBanners, {
    access: readers,
    async run({ db, input, now }) {
      const tree = await readCategories(db);
      const trail = trailTo(tree, findCategory(tree, input.categorySlug).id);
      return {
        banners: await alertsShowing(db, 'category', now)
          .where(among('categoryId', idsOf(trail)))
          .execute(),
      };
    },
  }),

  handleQuery(getProductBanners, {
    access: readers,
    async run({ db, input, now }) {
      const lead = productsOnSale(db)
        .select('storeProducts.leadId')
        .where('storeProducts.id', '=', input.productId);
      return { banners: await alertsShowing(db, 'product', now).where('leadId', 'in', lead).execute() };
    },
  }),

  handleQuery(getCheckoutBanners, {
    access: readers,
    async run({ db, input, now }) {
      const cart = input.clinicId ? await readCartLines(db, (await readClinic(db, input.clinicId)).id) : [];
      const ids = [
        ...splitList(input.productId.toLowerCase()),
        ...cart.map(({ productStoreId }) => productStoreId),
      ];
      const leads = productsOnSale(db, input.clinicId)
        .select('storeProducts.leadId')
        .where(among('storeProducts.id', ids));
      const alerts = alertsShowing(db, 'checkout', now).where((row) =>
        row.or([row('leadId', 'is', null), row('leadId', 'in', leads)]),
      );
      return { banners: await alerts.execute() };
    },
  }),
];
