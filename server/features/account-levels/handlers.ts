import {
  createLevel,
  deleteLevel,
  levelsCsv,
  listLevels,
  updateLevel,
} from '#shared/account-levels/contract.ts';
import { withSecondId } from '#shared/api/fields.ts';
import { ONE_HUNDRED_PERCENT } from '#shared/constants.ts';
import { formatRate } from '#shared/values/money.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { countRows, hasRows, matches, readPage } from '../../db/lists.ts';
import { deleteRow } from '../../db/rows.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { conflict } from '../../refusal.ts';

const SORTS = { name: 'searchText', discountRate: 'discountRate', monthlyFee: 'monthlyFee' } as const;

async function freeName(tx: Db, id: string, name: string): Promise<string> {
  const searchText = searchTextOf(name);
  if (
    await hasRows(tx.selectFrom('accountLevels').where('searchText', '=', searchText).where('id', '!=', id))
  )
    throw conflict('name_taken', 'There is already a level with this name.', 'name');
  return searchText;
}

export const accountLevelHandlers: Handler[] = [
  ...handleList(listLevels, levelsCsv, {
    access: holding('Network'),
    async read({ db, input }) {
      const levels = db
        .selectFrom('accountLevels')
        .selectAll()
        .select((level) =>
          countRows(level.selectFrom('clinics').whereRef('accountLevelId', '=', 'accountLevels.id')).as(
            'clinicCount',
          ),
        )
        .where(matches('searchText', input.search));
      const page = await readPage(levels, input, [SORTS[input.sort], 'id']);
      return { ...page, items: page.items.map(withSecondId) };
    },
    title: 'account levels',
    columns: {
      Name: (level) => level.name,
      'Discount (%)': (level) => (level.discountRate * 100) / ONE_HUNDRED_PERCENT,
      'Monthly fee': (level) => level.monthlyFee / 100,
      Clinics: (level) => level.clinicCount,
    },
  }),

  handleCommand(createLevel, {
    access: holding('Network'),
    async run({ tx, input, now }) {
      const id = newId();
      const searchText = await freeName(tx, id, input.name);
      await tx
        .insertInto('accountLevels')
        .values({ id, ...input, searchText, createdAt: now })
        .execute();
      return { id };
    },
    audit: ({ input }, { id }) => ({
      summary: `Added the account level ${input.name}, ${formatRate(input.discountRate)} off`,
      recordId: id,
    }),
  }),

  handleCommand(updateLevel, {
    access: holding('Network'),
    async run({ tx, input: { id, version, ...details } }) {
      await claimVersion(tx, 'accountLevels', { id, version });
      const searchText = await freeName(tx, id, details.name);
      await tx
        .updateTable('accountLevels')
        .set({ ...details, searchText })
        .where('id', '=', id)
        .execute();
      return { id };
    },
    audit: ({ input }) => ({
      summary: `Changed the account level ${input.name}, now ${formatRate(input.discountRate)} off`,
      recordId: input.id,
    }),
  }),

  handleCommand(deleteLevel, {
    access: holding('Network'),
    async run({ tx, input: { id } }) {
      if (await hasRows(tx.selectFrom('clinics').where('accountLevelId', '=', id)))
        throw conflict('in_use', 'Clinics are on this level. Move them to another first.');
      return deleteRow(tx, 'accountLevels', id);
    },
    audit: (_, { id, name }) => ({ summary: `Deleted the account level ${name}`, recordId: id }),
  }),
];
