import { withSecondId } from '#shared/api/fields.ts';
import { createFamily, deleteFamily, listFamilies, updateFamily } from '#shared/families/contract.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { lockCatalogue } from '../catalogue/arranging.ts';
import { freeName } from '../catalogue/naming.ts';
import { countProductsBy, idsOfProducts, liveProducts, onlyLeads } from '../catalogue/products.ts';
import { indexProducts } from '../search/index.ts';
import { addFamily } from './families.ts';

const access = holding('Catalogue');

const membersOf = (tx: Db, id: string): Promise<string[]> =>
  idsOfProducts(onlyLeads(liveProducts(tx)).where('familyId', '=', id));

export const familyHandlers: Handler[] = [
  handleQuery(listFamilies, {
    access,
    async run({ db, input }) {
      const page = await readPage(
        db.selectFrom('families').selectAll().where(matches('searchText', input.search)),
        input,
        ['searchText', 'id'],
      );
      const counts = await countProductsBy(onlyLeads(liveProducts(db)), 'familyId');
      return {
        ...page,
        items: page.items.map((family) => ({
          ...withSecondId(family),
          productCount: counts.get(family.id) ?? 0,
        })),
      };
    },
  }),

  handleCommand(createFamily, {
    access,
    run: async (change) => ({ id: await addFamily(change, change.input.name) }),
    audit: ({ input }, { id }) => ({ summary: `Added the family ${input.name}`, recordId: id }),
  }),

  handleCommand(updateFamily, {
    access,
    async run({ tx, input }) {
      const { id, name } = input;
      await lockCatalogue(tx);
      await claimVersion(tx, 'families', input);
      await tx
        .updateTable('families')
        .set({ name, searchText: await freeName(tx, 'families', input) })
        .where('id', '=', id)
        .execute();
      await indexProducts(tx, await membersOf(tx, id));
      return { id };
    },
    audit: ({ input }) => ({ summary: `Renamed a family to ${input.name}`, recordId: input.id }),
  }),

  handleCommand(deleteFamily, {
    access,
    async run({ tx, input: { id } }) {
      await lockCatalogue(tx);
      const members = await membersOf(tx, id);
      const family = await tx.deleteFrom('families').where('id', '=', id).returningAll().executeTakeFirst();
      await indexProducts(tx, members);
      return found(family, 'family');
    },
    audit: (_, { id, name }) => ({ summary: `Deleted the family ${name}`, recordId: id }),
  }),
];
