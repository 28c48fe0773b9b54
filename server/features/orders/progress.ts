/** Keeps an order's states in step with how much of it has been received. */
import { overallStatus, statusAfterReceipt } from '#shared/orders/states.ts';
import type { Db } from '../../db/database.ts';

/** `packs` is negative when a receipt is reversed. The caller holds the clinic's register lock. */
export async function addReceivedPacks(tx: Db, lineId: string, packs: number): Promise<void> {
  const { orderId, partId } = await tx
    .updateTable('orderLines')
    .set((row) => ({ receivedQuantity: row('receivedQuantity', '+', packs) }))
    .where('id', '=', lineId)
    .returning(['orderId', 'partId'])
    .executeTakeFirstOrThrow();

  const lines = await tx
    .selectFrom('orderLines')
    .select(['quantity', 'receivedQuantity'])
    .where((row) => row.and({ orderId, partId }))
    .execute();
  await tx
    .updateTable('orderParts')
    .set({ status: statusAfterReceipt(lines) })
    .where('id', '=', partId)
    .execute();

  const parts = await tx.selectFrom('orderParts').select('status').where('orderId', '=', orderId).execute();
  const status = overallStatus(parts.map((part) => part.status));
  await tx.updateTable('orders').set({ status }).where('id', '=', orderId).execute();
}

/** Puts a reversed receipt back on its order, so that it can be received again with the right details. */
export async function reopenLine(tx: Db, lineId: string, quantity: number): Promise<void> {
  const { packQuantity } = await tx
    .selectFrom('orderLines')
    .select('packQuantity')
    .where('id', '=', lineId)
    .executeTakeFirstOrThrow();
  if (packQuantity === null)
    throw new Error('A drug book entry points at an order line with no pack quantity.');
  await addReceivedPacks(tx, lineId, -quantity / packQuantity);
}
