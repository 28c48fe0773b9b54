/** Reading orders. */
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import type { Order, OrderLine } from '#shared/orders/contract.ts';
import { ORDER_STATES } from '#shared/orders/states.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found } from '../../refusal.ts';

type OrderRow = Selectable<Tables['orders']> & { clinicName: string };

export function selectOrders(db: Db): SelectQueryBuilder<Tables, 'orders' | 'clinics', OrderRow> {
  return db
    .selectFrom('orders')
    .innerJoin('clinics', 'clinics.id', 'orders.clinicId')
    .selectAll('orders')
    .select('clinics.name as clinicName');
}

/** An order with the actions that are open to someone with these permissions. */
export async function readOrder(db: Db, id: string, permissions: readonly Permission[]): Promise<Order> {
  const order = found(await selectOrders(db).where('orders.id', '=', id).executeTakeFirst(), 'order');
  const invoice = await db
    .selectFrom('invoices')
    .select(['number', 'dueOn'])
    .where('orderId', '=', id)
    .where('kind', '=', 'order')
    .executeTakeFirstOrThrow();
  const partRows = await db
    .selectFrom('orderParts')
    .selectAll()
    .where('orderId', '=', id)
    .orderBy('id')
    .execute();
  const lineRows = await db
    .selectFrom('orderLines')
    .leftJoin('clinicalProducts', 'clinicalProducts.id', 'orderLines.clinicalProductId')
    .selectAll('orderLines')
    .select('clinicalProducts.unit')
    .where('orderLines.orderId', '=', id)
    .orderBy('orderLines.position')
    .execute();

  const parts = partRows.map((part) => {
    const isOpen = ORDER_STATES[part.status].actions.includes('receive');
    const lines = lineRows
      .filter((line) => line.partId === part.id)
      .map(({ clinicalProductId: productId, unit, packQuantity, ...line }): OrderLine => {
        const drugBook = productId && unit && packQuantity ? { productId, unit, packQuantity } : null;
        const mayPost = !drugBook || permissions.includes('Drug');
        return { ...line, drugBook, canReceive: isOpen && mayPost && line.receivedQuantity < line.quantity };
      });
    return { ...part, lines };
  });

  const canReceive = parts.some((part) => part.lines.some((line) => line.canReceive));
  return { ...order, totals: order, invoice, parts, actions: canReceive ? ['receive'] : [] };
}
