import { withSecondId } from '#shared/api/fields.ts';
import { idsWithin, inTreeOrder } from '#shared/categories/tree.ts';
import {
  createReportingCategory,
  deleteReportingCategory,
  getReportingCategory,
  listReportingCategories,
  type ReportingCategory,
  updateReportingCategory,
} from '#shared/reporting-categories/contract.ts';
import { sum } from '#shared/values/decimal.ts';
import type { Db } from '../../db/database.ts';
import { slicePage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { lockCatalogue } from '../catalogue/arranging.ts';
import { countProductsBy, liveProducts, onlyLeads } from '../catalogue/products.ts';
import { branchColumns, matchingPath, placeOf, requireLeaf } from '../categories/branches.ts';
import { addReportingCategory, readReportingCategories } from './reporting-categories.ts';

const access = holding('Catalogue');

async function describeTree(db: Db): Promise<ReportingCategory[]> {
  const tree = await readReportingCategories(db);
  const counts = await countProductsBy(onlyLeads(liveProducts(db)), 'reportingCategoryId');
  return inTreeOrder(tree).map((category) => ({
    ...withSecondId(category),
    ...placeOf(tree, category),
    productCount: sum(idsWithin(tree, category.id).map((id) => counts.get(id) ?? 0)),
  }));
}

export const reportingCategoryHandlers: Handler[] = [
  handleQuery(listReportingCategories, {
    access,
    run: async ({ db, input }) => slicePage(matchingPath(await describeTree(db), input.search), input),
  }),

  handleQuery(getReportingCategory, {
    access,
    run: async ({ db, input }) =>
      found(
        (await describeTree(db)).find(({ id }) => id === input.id),
        'reporting category',
      ),
  }),

  handleCommand(createReportingCategory, {
    access,
    run: async (change) => ({ id: await addReportingCategory(change, change.input) }),
    audit: ({ input }, { id }) => ({ summary: `Added the reporting category ${input.name}`, recordId: id }),
  }),

  handleCommand(updateReportingCategory, {
    access,
    async run({ tx, input }) {
      await lockCatalogue(tx);
      await claimVersion(tx, 'reportingCategories', input);
      const columns = branchColumns(await readReportingCategories(tx), input.id, input);
      await tx.updateTable('reportingCategories').set(columns).where('id', '=', input.id).execute();
      return input;
    },
    audit: ({ input }) => ({ summary: `Changed the reporting category ${input.name}`, recordId: input.id }),
  }),

  handleCommand(deleteReportingCategory, {
    access,
    async run({ tx, input: { id } }) {
      await lockCatalogue(tx);
      const category = requireLeaf(await readReportingCategories(tx), id);
      await tx.deleteFrom('reportingCategories').where('id', '=', id).execute();
      return category;
    },
    audit: (_, { id, name }) => ({ summary: `Deleted the reporting category ${name}`, recordId: id }),
  }),
];
