/** Reading orders. */
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import type { Order, OrderLine, OrderPart } from '#shared/orders/contract.ts';
import { ORDER_STATES, type OrderAction, type OrderStatus, packsAwaited } from '#shared/orders/states.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found } from '../../refusal.ts';
import { lockRegister } from '../drugbook/register-head.ts';
import { lockClinic } from '../clinics/clinics.ts';

export type OrderRow = Selectable<Tables['orders']> & { clinicName: string; timeZone: string };

export type WholeOrder = Order & Pick<OrderRow, 'placedAt' | 'placedById' | 'voucherId'>;

export function selectOrders(db: Db): SelectQueryBuilder<Tables, 'orders' | 'clinics', OrderRow> {
  return db
    .selectFrom('orders')
    .innerJoin('clinics', 'clinics.id', 'orders.clinicId')
    .selectAll('orders')
    .select(['clinics.name as clinicName', 'clinics.timeZone']);
}

export function actionsOn(status: OrderStatus, permissions: readonly Permission[]): OrderAction[] {
  const { actions, sellerActions } = ORDER_STATES[status];
  return permissions.includes('Fulfilment') ? [...actions, ...sellerActions] : actions;
}

async function readParts(db: Db, orderId: string, permissions: readonly Permission[]): Promise<OrderPart[]> {
  const parts = await db
    .selectFrom('orderParts')
    .selectAll()
    .where('orderId', '=', orderId)
    .orderBy('id')
    .execute();
  const rows = await db
    .selectFrom('orderLines')
    .leftJoin('clinicalProducts', 'clinicalProducts.id', 'orderLines.clinicalProductId')
    .selectAll('orderLines')
    .select('clinicalProducts.unit')
    .select((line) =>
      line
        .selectFrom('tillItems')
        .select('tillItems.id')
        .whereRef('tillItems.clinicId', '=', 'orderLines.clinicId')
        .whereRef('tillItems.storeProductId', '=', 'orderLines.storeProductId')
        .where('tillItems.archivedAt', 'is', null)
        .limit(1)
        .as('retailItemId'),
    )
    .where('orderLines.orderId', '=', orderId)
    .orderBy('orderLines.position')
    .execute();

  return parts.map((part) => {
    const actions = actionsOn(part.status, permissions);
    const lines = rows
      .filter((line) => line.partId === part.id)
      .map(({ clinicalProductId: productId, unit, packQuantity, ...line }): OrderLine => {
        const drugBook = productId && unit && packQuantity ? { productId, unit, packQuantity } : null;
        const awaited = packsAwaited(line);
        const mayPost = !drugBook || permissions.includes('Drug');
        return {
          ...line,
          drugBook,
          retailItemId: drugBook ? null : line.retailItemId,
          awaited,
          canReceive: actions.includes('receive') && mayPost && awaited > 0,
        };
      });
    return {
      ...part,
      lines,
      actions: actions.filter((action) => action !== 'receive' || lines.some((line) => line.canReceive)),
    };
  });
}

/** An order with the actions that are open to someone with these permissions. */
export async function readOrder(db: Db, id: string, permissions: readonly Permission[]): Promise<WholeOrder> {
  const order = found(await selectOrders(db).where('orders.id', '=', id).executeTakeFirst(), 'order');
  const invoices = await db
    .selectFrom('invoices')
    .select(['id', 'kind', 'number', 'dueOn', 'total'])
    .where('orderId', '=', id)
    .orderBy('number')
    .execute();
  const parts = await readParts(db, id, permissions);
  return {
    ...order,
    totals: order,
    invoice: found(
      invoices.find(({ kind }) => kind === 'order'),
      'invoice',
    ),
    adjustments: invoices.filter(({ kind }) => kind === 'adjustment'),
    parts,
    timeline: await db
      .selectFrom('orderEvents')
      .selectAll()
      .where('orderId', '=', id)
      .orderBy('at')
      .orderBy('id')
      .execute(),
    feedback:
      (await db.selectFrom('orderFeedback').selectAll().where('id', '=', id).executeTakeFirst()) ?? null,
    actions: [...new Set(parts.flatMap((part) => part.actions))],
  };
}

/** Begins a change to an order. Receipts and their reversals hold the clinic's register, so every change does. */
export async function claimOrder(
  tx: Db,
  id: string,
  permissions: readonly Permission[],
): Promise<WholeOrder> {
  const { clinicId } = found(
    await tx.selectFrom('orders').select('clinicId').where('id', '=', id).executeTakeFirst(),
    'order',
  );
  await lockClinic(tx, clinicId);
  await lockRegister(tx, clinicId);
  return readOrder(tx, id, permissions);
}
