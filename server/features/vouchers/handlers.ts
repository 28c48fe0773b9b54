import { dateIn } from '#shared/values/dates.ts';
import {
  applyVoucher,
  createVoucher,
  deleteVoucher,
  describeValue,
  listOfferedVouchers,
  listVouchers,
  listVoucherUses,
  removeVoucher,
  updateVoucher,
  type Voucher,
} from '#shared/vouchers/contract.ts';
import { type Db, newId } from '../../db/database.ts';
import { describeEach, matches, readPage, requireAll } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found } from '../../refusal.ts';
import { setCartVoucher } from '../cart/cart.ts';
import { describeCart } from '../cart/describing.ts';
import { lockCatalogue } from '../catalogue/arranging.ts';
import { todayOf } from '../clinics/clinics.ts';
import { stateOf } from '../offers/schedule.ts';
import { selectOrders } from '../orders/orders.ts';
import {
  findVoucher,
  NO_SUCH_VOUCHER,
  valueOf,
  voucherProblem,
  type VoucherRow,
  vouchersFor,
  writeVoucher,
} from './vouchers.ts';

const SORTS = { createdAt: 'createdAt', code: 'code', uses: 'uses' } as const;

const access = holding('Catalogue');

async function describeVoucher(db: Db, voucher: VoucherRow, today: string): Promise<Voucher> {
  const { id, uses, mostUses, archivedAt } = voucher;
  const clinics = await db
    .selectFrom('voucherClinics')
    .innerJoin('clinics', 'clinics.id', 'voucherClinics.clinicId')
    .select(['id', 'name'])
    .where('voucherId', '=', id)
    .orderBy('searchText')
    .execute();
  const state = mostUses !== null && uses >= mostUses ? 'ended' : stateOf(voucher, today);
  return { ...voucher, value: valueOf(voucher), clinics, state: archivedAt ? 'off' : state };
}

export const voucherHandlers: Handler[] = [
  handleQuery(listVouchers, {
    access,
    async run({ db, input, now }) {
      const vouchers = db
        .selectFrom('vouchers')
        .selectAll()
        .where(matches('searchText', input.search))
        .where('archivedAt', input.filter === 'deleted' ? 'is not' : 'is', null);
      const page = await readPage(vouchers, input, [SORTS[input.sort], 'id']);
      const today = await todayOf(db, now);
      return describeEach(page, (voucher) => describeVoucher(db, voucher, today));
    },
  }),

  handleQuery(listVoucherUses, {
    access,
    async run({ db, input }) {
      await requireAll(db, 'vouchers', [input]);
      const orders = selectOrders(db)
        .where('orders.voucherId', '=', input.id)
        .where(matches('orders.searchText', input.search));
      const page = await readPage(orders, input, ['orders.placedAt', 'orders.id']);
      return {
        ...page,
        items: page.items.map((order) => ({ ...order, isReturned: order.status === 'cancelled' })),
      };
    },
  }),

  handleCommand(createVoucher, {
    access,
    async run(change) {
      const id = newId();
      await lockCatalogue(change.tx);
      await writeVoucher(change, id, change.input);
      return { id };
    },
    audit: ({ input }, { id }) => ({
      summary: `Added the voucher ${input.code}, ${describeValue(input.value)}`,
      recordId: id,
    }),
  }),

  handleCommand(updateVoucher, {
    access,
    async run(change) {
      const { tx, input } = change;
      await lockCatalogue(tx);
      await claimVersion(tx, 'vouchers', input);
      await writeVoucher(change, input.id, input);
      return input;
    },
    audit: ({ input }) => ({
      summary: `Changed the voucher ${input.code}, now ${describeValue(input.value)}`,
      recordId: input.id,
    }),
  }),

  handleCommand(deleteVoucher, {
    access,
    async run({ tx, input, now }) {
      const voucher = await tx
        .updateTable('vouchers')
        .set((row) => ({ archivedAt: now, version: row('version', '+', 1) }))
        .where('id', '=', input.id)
        .where('archivedAt', 'is', null)
        .returningAll()
        .executeTakeFirst();
      return found(voucher, 'voucher');
    },
    audit: (_, { id, code }) => ({ summary: `Withdrew the voucher ${code}`, recordId: id }),
  }),

  handleQuery(listOfferedVouchers, {
    access: atClinic('Shop'),
    async run({ db, clinic, now }) {
      const today = dateIn(now, clinic.timeZone);
      const usable: VoucherRow[] = [];
      for (const voucher of await vouchersFor(db, clinic.id)
        .where('isOffered', '=', true)
        .orderBy('code')
        .execute())
        if (!(await voucherProblem(db, voucher, clinic.id, today, Infinity))) usable.push(voucher);
      return { vouchers: usable.map((voucher) => ({ ...voucher, value: valueOf(voucher) })) };
    },
  }),

  handleCommand(applyVoucher, {
    access: atClinic('Shop'),
    async run(context) {
      const { tx, clinic, input } = context;
      const voucher = await findVoucher(tx, clinic.id, input.code);
      if (!voucher) throw conflict('no_voucher', NO_SUCH_VOUCHER, 'code');
      await setCartVoucher(tx, clinic.id, voucher.id);
      const cart = await describeCart(context, tx);
      if (cart.voucher?.problem) throw conflict('voucher_refused', cart.voucher.problem, 'code');
      return cart;
    },
    audit: ({ input }, { voucher }) => ({
      summary: `Put the voucher ${voucher?.code} on the cart`,
      clinicId: input.clinicId,
    }),
  }),

  handleCommand(removeVoucher, {
    access: atClinic('Shop'),
    async run(context) {
      await setCartVoucher(context.tx, context.clinic.id, null);
      return describeCart(context, context.tx);
    },
    audit: ({ input }) => ({ summary: 'Took the voucher off the cart', clinicId: input.clinicId }),
  }),
];
