import { getCart, putInCart, removeFromCart } from '#shared/cart/contract.ts';
import { atClinic } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { describeCart, removeLines, setLine } from './cart.ts';

export const cartHandlers: Handler[] = [
  handleQuery(getCart, {
    access: atClinic('Shop'),
    run: ({ db, clinic }) => describeCart(db, clinic),
  }),

  handleCommand(putInCart, {
    access: atClinic('Shop'),
    async run(work) {
      await setLine(work, work.clinic.id, work.input.productStoreId, work.input.quantity);
      return describeCart(work.tx, work.clinic);
    },
    audit: ({ input }) => ({
      summary: 'Changed a quantity in the cart',
      recordId: input.productStoreId,
      clinicId: input.clinicId,
    }),
  }),

  handleCommand(removeFromCart, {
    access: atClinic('Shop'),
    async run({ tx, clinic, input }) {
      await removeLines(tx, clinic.id, [input.productStoreId]);
      return describeCart(tx, clinic);
    },
    audit: ({ input }) => ({
      summary: 'Took a product out of the cart',
      recordId: input.productStoreId,
      clinicId: input.clinicId,
    }),
  }),
];
