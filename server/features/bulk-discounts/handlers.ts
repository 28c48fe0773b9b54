import {
  type BulkDiscountDetails,
  createBulkDiscount,
  createDiscountGroup,
  deleteBulkDiscount,
  deleteDiscountGroup,
  getBulkDiscount,
  getDiscountGroup,
  listBulkDiscounts,
  listDiscountGroups,
  updateBulkDiscount,
  updateDiscountGroup,
} from '#shared/bulk-discounts/contract.ts';
import { formatRate } from '#shared/values/money.ts';
import { newId } from '../../db/database.ts';
import { describeEach, matches, readPage } from '../../db/lists.ts';
import { deleteRow, readRow } from '../../db/rows.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict } from '../../refusal.ts';
import { lockCatalogue } from '../catalogue/arranging.ts';
import { todayOf } from '../clinics/clinics.ts';
import { describeDiscount, describeGroup, writeDiscount, writeGroup } from './discounts.ts';

const SORTS = { name: 'searchText', endsOn: 'endsOn' } as const;

const access = holding('Catalogue');

const termsOf = ({ name, tiers }: BulkDiscountDetails): string =>
  `${name}: ${tiers.map(({ minimumQuantity, rate }) => `${formatRate(rate)} from ${minimumQuantity}`).join(', ')}`;

export const bulkDiscountHandlers: Handler[] = [
  handleQuery(listBulkDiscounts, {
    access,
    async run({ db, input, now }) {
      const discounts = db.selectFrom('bulkDiscounts').selectAll().where(matches('searchText', input.search));
      const page = await readPage(discounts, input, [SORTS[input.sort], 'id']);
      const today = await todayOf(db, now);
      return describeEach(page, (discount) => describeDiscount(db, discount, today));
    },
  }),

  handleQuery(getBulkDiscount, {
    access,
    async run({ db, input, now }) {
      const discount = await readRow(db, 'bulkDiscounts', input.id);
      return describeDiscount(db, discount, await todayOf(db, now));
    },
  }),

  handleCommand(createBulkDiscount, {
    access,
    async run(change) {
      const id = newId();
      await lockCatalogue(change.tx);
      await writeDiscount(change, id, change.input);
      return { id };
    },
    audit: ({ input }, { id }) => ({ summary: `Added the bulk discount ${termsOf(input)}`, recordId: id }),
  }),

  handleCommand(updateBulkDiscount, {
    access,
    async run(change) {
      const { tx, input } = change;
      await lockCatalogue(tx);
      await claimVersion(tx, 'bulkDiscounts', input);
      await writeDiscount(change, input.id, input);
      return input;
    },
    audit: ({ input }) => ({ summary: `Changed the bulk discount ${termsOf(input)}`, recordId: input.id }),
  }),

  handleCommand(deleteBulkDiscount, {
    access,
    run: ({ tx, input }) => deleteRow(tx, 'bulkDiscounts', input.id),
    audit: (_, { id, name }) => ({ summary: `Deleted the bulk discount ${name}`, recordId: id }),
  }),

  handleQuery(listDiscountGroups, {
    access,
    async run({ db, input }) {
      const page = await readPage(
        db.selectFrom('discountGroups').selectAll().where(matches('searchText', input.search)),
        input,
        ['searchText', 'id'],
      );
      return describeEach(page, (group) => describeGroup(db, group));
    },
  }),

  handleQuery(getDiscountGroup, {
    access,
    async run({ db, input }) {
      const group = await readRow(db, 'discountGroups', input.id);
      return describeGroup(db, group);
    },
  }),

  handleCommand(createDiscountGroup, {
    access,
    async run(change) {
      const id = newId();
      await lockCatalogue(change.tx);
      await writeGroup(change, id, change.input);
      return { id };
    },
    audit: ({ input }, { id }) => ({ summary: `Added the discount group ${input.name}`, recordId: id }),
  }),

  handleCommand(updateDiscountGroup, {
    access,
    async run(change) {
      const { tx, input } = change;
      await lockCatalogue(tx);
      await claimVersion(tx, 'discountGroups', input);
      await writeGroup(change, input.id, input);
      return input;
    },
    audit: ({ input }) => ({ summary: `Changed the discount group ${input.name}`, recordId: input.id }),
  }),

  handleCommand(deleteDiscountGroup, {
    access,
    async run({ tx, input: { id } }) {
      await lockCatalogue(tx);
      const user = await tx
        .selectFrom('bulkDiscounts')
        .select('name')
        .where('groupId', '=', id)
        .executeTakeFirst();
      if (user)
        throw conflict('in_use', `The bulk discount ${user.name} uses this group. Change that first.`);
      return deleteRow(tx, 'discountGroups', id);
    },
    audit: (_, { id, name }) => ({ summary: `Deleted the discount group ${name}`, recordId: id }),
  }),
];
