import { checkOut, getOrder, listOrders, receiveOrder } from '#shared/orders/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { matches, readPage } from '../../db/lists.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { readClinic } from '../clinics/clinics.ts';
import { placeOrder } from './checkout.ts';
import { mailOrder } from './order-mail.ts';
import { readOrder, selectOrders } from './orders.ts';
import { receiveDelivery } from './receiving.ts';

const SORTS = { placedAt: 'orders.placedAt', total: 'orders.total' } as const;

export const orderHandlers: Handler[] = [
  handleCommand(checkOut, {
    access: atClinic('Shop'),
    async run(work) {
      const { tx, actor, clinic, input } = work;
      const order = await readOrder(tx, await placeOrder(work, clinic, input), actor.permissions);
      await mailOrder(work, order, actor.email);
      return order;
    },
    audit: (_, { id, number, total, clinicId }) => ({
      summary: `Placed order ${number} for ${formatMoney(total)}`,
      recordId: id,
      clinicId,
    }),
  }),

  handleQuery(listOrders, {
    access: holding('Shop'),
    async run({ db, input }) {
      let orders = selectOrders(db).where(matches('orders.searchText', input.search));
      if (input.clinicId)
        orders = orders.where('orders.clinicId', '=', (await readClinic(db, input.clinicId)).id);
      if (input.status) orders = orders.where('orders.status', '=', input.status);
      return readPage(orders, input, [SORTS[input.sort], 'orders.id']);
    },
  }),

  handleQuery(getOrder, {
    access: holding('Shop'),
    run: ({ db, input, actor }) => readOrder(db, input.id, actor.permissions),
  }),

  handleCommand(receiveOrder, {
    access: holding('Shop'),
    async run(work) {
      const { tx, actor, input } = work;
      await receiveDelivery(work, input.id, input.lines, actor.permissions);
      return readOrder(tx, input.id, actor.permissions);
    },
    audit: (_, { id, number, clinicId }) => ({
      summary: `Received a delivery of order ${number}`,
      recordId: id,
      clinicId,
    }),
  }),
];
