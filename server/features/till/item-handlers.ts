import {
  addTillItem,
  addTillItems,
  changeTillStock,
  getPriceList,
  listStockChanges,
  listTillItems,
  listUnpriced,
  removeTillItem,
  tillItemsCsv,
  updateTillItem,
} from '#shared/till/contract.ts';
import { ITEM_KINDS } from '#shared/till/items.ts';
import { formatMoney } from '#shared/values/money.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import { countOf } from '#shared/values/text.ts';
import { matches, readPage } from '../../db/lists.ts';
import { yesOrNo } from '../../documents/csv.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { found, invalid } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import { atTill } from './access.ts';
import { addItems, archiveItem, changeItem, readItem, readItems, selectItems } from './items.ts';
import { readPricesElsewhere, readSources } from './sources.ts';
import { moveStock } from './stock.ts';

const SORTS = { name: 'searchText', price: 'price', stock: 'stock' } as const;

const access = atTill('Clinic');

const noteOf = (clinicId: string, recordId: string, summary: string): AuditNote => ({
  summary,
  recordId,
  clinicId,
});

export const itemHandlers: Handler[] = [
  ...handleList(listTillItems, tillItemsCsv, {
    access,
    read({ db, input }) {
      let items = selectItems(db, input.clinicId).where(matches('searchText', input.search));
      if (input.kind) items = items.where('kind', '=', input.kind);
      return readPage(items, input, [SORTS[input.sort], 'id']);
    },
    title: 'price list',
    columns: {
      Name: (item) => item.name,
      Kind: (item) => ITEM_KINDS[item.kind].label,
      'Price with tax': (item) => item.price / 100,
      Unit: (item) => item.unit,
      'Tax-free': (item) => yesOrNo(item.isTaxFree),
      Barcode: (item) => item.barcode,
      'In stock': ({ stock }) => stock && stock / ONE_UNIT,
    },
  }),

  handleQuery(getPriceList, {
    access: atTill('Patients'),
    run: async ({ db, clinic }) => ({ items: await readItems(db, clinic.id) }),
  }),

  handleQuery(listUnpriced, {
    access,
    async run({ db, clinic }) {
      const priced = new Set((await readItems(db, clinic.id)).map(({ sourceId }) => sourceId));
      const unpriced = (await readSources(db, clinic.id)).filter(({ sourceId }) => !priced.has(sourceId));
      const wanted = new Set(unpriced.map(({ sourceId }) => sourceId));
      const elsewhere = await readPricesElsewhere(db, clinic);
      return { unpriced, elsewhere: elsewhere.filter(({ sourceId }) => wanted.has(sourceId)) };
    },
  }),

  handleCommand(addTillItem, {
    access,
    run: async (work) => ({ id: found((await addItems(work, [work.input]))[0], 'item') }),
    audit: ({ input }, { id }) =>
      noteOf(input.clinicId, id, `Priced ${input.name} at ${formatMoney(input.price)}`),
  }),

  handleCommand(addTillItems, {
    access,
    run: async (work) => ({ count: (await addItems(work, work.input.items)).length }),
    audit: ({ clinic }, { count }) => ({
      summary: `Added ${countOf(count, 'item')} to the price list`,
      clinicId: clinic.id,
    }),
  }),

  handleCommand(updateTillItem, {
    access,
    async run(work) {
      const before = await readItem(work.tx, work.clinic.id, work.input.id);
      await changeItem(work, before, work.input);
      return before;
    },
    audit({ input }, { id, name, price }) {
      const repriced =
        price === input.price ? '' : `, from ${formatMoney(price)} to ${formatMoney(input.price)}`;
      return noteOf(input.clinicId, id, `Changed ${name} on the price list${repriced}`);
    },
  }),

  handleCommand(removeTillItem, {
    access,
    async run(work) {
      const item = await readItem(work.tx, work.clinic.id, work.input.id);
      await archiveItem(work, item);
      return item;
    },
    audit: ({ clinic }, { id, name }) => noteOf(clinic.id, id, `Took ${name} off the price list`),
  }),

  handleCommand(changeTillStock, {
    access,
    async run(work) {
      const { id, clinicId, reason, quantity, note } = work.input;
      const item = await readItem(work.tx, clinicId, id);
      if (quantity === 0 && reason !== 'counted') throw invalid({ quantity: 'Enter more than 0.' });
      if (reason === 'writtenOff' && !note) throw invalid({ note: 'Say why it is written off.' });
      const changes = { received: quantity, counted: quantity - (item.stock ?? 0), writtenOff: -quantity };
      await moveStock(work, item, { reason, quantity: changes[reason], note });
      return readItem(work.tx, clinicId, id);
    },
    audit: ({ clinic }, { id, name }) => noteOf(clinic.id, id, `Changed the retail stock of ${name}`),
  }),

  handleQuery(listStockChanges, {
    access,
    async run({ db, input }) {
      const { id } = await readItem(db, input.clinicId, input.id);
      return readPage(db.selectFrom('tillStockChanges').selectAll().where('itemId', '=', id), input, [
        'createdAt',
        'id',
      ]);
    },
  }),
];
