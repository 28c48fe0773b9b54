import {
  createAdjustment,
  deleteAdjustment,
  getAdjustment,
  listAdjustments,
  listClinicPrices,
  updateAdjustment,
} from '#shared/price-adjustments/contract.ts';
import { dateIn } from '#shared/values/dates.ts';
import { countOf } from '#shared/values/text.ts';
import { newId } from '../../db/database.ts';
import { describeEach, matches, readPage } from '../../db/lists.ts';
import { deleteRow, readRow } from '../../db/rows.ts';
import { claimVersion } from '../../db/versions.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { lockCatalogue } from '../catalogue/arranging.ts';
import { productsOnSale } from '../catalogue/products.ts';
import { todayOf } from '../clinics/clinics.ts';
import { adjustedPricesOf } from '../offers/offers.ts';
import { describeAdjustment, describePrices, writeAdjustment } from './adjustments.ts';

const SORTS = { name: 'searchText', endsOn: 'endsOn' } as const;

const access = holding('Catalogue');

const sizeOf = ({ products, clinics }: { products: unknown[]; clinics: unknown[] }): string =>
  `${countOf(products.length, 'price')} for ${countOf(clinics.length, 'clinic')}`;

export const priceAdjustmentHandlers: Handler[] = [
  handleQuery(listAdjustments, {
    access,
    async run({ db, input, now }) {
      const adjustments = db
        .selectFrom('priceAdjustments')
        .selectAll()
        .where(matches('searchText', input.search));
      const page = await readPage(adjustments, input, [SORTS[input.sort], 'id']);
      const today = await todayOf(db, now);
      return describeEach(page, (adjustment) => describeAdjustment(db, adjustment, today));
    },
  }),

  handleQuery(getAdjustment, {
    access,
    async run({ db, input, now }) {
      const adjustment = await readRow(db, 'priceAdjustments', input.id);
      return describeAdjustment(db, adjustment, await todayOf(db, now));
    },
  }),

  handleCommand(createAdjustment, {
    access,
    async run(change) {
      const id = newId();
      await writeAdjustment(change, id, change.input);
      return { id };
    },
    audit: ({ input }, { id }) => ({
      summary: `Added the price adjustment ${input.name}: ${sizeOf(input)}`,
      recordId: id,
    }),
  }),

  handleCommand(updateAdjustment, {
    access,
    async run(change) {
      const { tx, input } = change;
      await lockCatalogue(tx);
      await claimVersion(tx, 'priceAdjustments', input);
      await writeAdjustment(change, input.id, input);
      return input;
    },
    audit: ({ input }) => ({
      summary: `Changed the price adjustment ${input.name}: ${sizeOf(input)}`,
      recordId: input.id,
    }),
  }),

  handleCommand(deleteAdjustment, {
    access,
    async run({ tx, input }) {
      await lockCatalogue(tx);
      return deleteRow(tx, 'priceAdjustments', input.id);
    },
    audit: (_, { id, name }) => ({ summary: `Deleted the price adjustment ${name}`, recordId: id }),
  }),

  handleQuery(listClinicPrices, {
    access: atClinic('Shop'),
    async run({ db, clinic, now }) {
      const prices = adjustedPricesOf(db, clinic.id, dateIn(now, clinic.timeZone));
      return {
        products: await describePrices(
          db,
          prices.where('productId', 'in', productsOnSale(db, clinic.id).select('id')),
        ),
      };
    },
  }),
];
