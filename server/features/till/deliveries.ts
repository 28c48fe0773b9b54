/** A shop delivery fills retail stock, unless someone has already entered its packs at the till. */
import type { Arrived } from '#shared/drugbook/contract.ts';
import type { StockReason } from '#shared/till/items.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import type { Db } from '../../db/database.ts';
import { askIfCounted } from '../drugbook/counted-arrivals.ts';
import { moveStock } from './stock.ts';
import type { TillWork } from './tills.ts';

const ENTERED_BY_HAND: StockReason[] = ['opening', 'received', 'counted'];

interface Delivery {
  order: { number: string; placedAt: string };
  packs: number;
  arrived: Arrived | null;
}

async function firstEntrySince(tx: Db, itemId: string, since: string): Promise<string | undefined> {
  const entry = await tx
    .selectFrom('tillStockChanges')
    .select('createdAt')
    .where('itemId', '=', itemId)
    .where('reason', 'in', ENTERED_BY_HAND)
    .where('quantity', '>', 0)
    .where('createdAt', '>', since)
    .orderBy('createdAt')
    .executeTakeFirst();
  return entry?.createdAt;
}

/** If stock has been entered since the order, it refuses until someone says whether that included these packs. */
export async function stockDelivery(
  work: TillWork,
  item: { id: string; name: string },
  { order, packs, arrived }: Delivery,
): Promise<void> {
  const enteredAt =
    arrived === 'afterCount' ? undefined : await firstEntrySince(work.tx, item.id, order.placedAt);
  if (!enteredAt)
    return moveStock(work, item, {
      reason: 'delivered',
      quantity: packs * ONE_UNIT,
      note: `Order ${order.number}`,
    });
  if (arrived === 'beforeCount') return undefined;
  throw askIfCounted(
    `${item.name} was counted at the till on ${formatInstant(enteredAt, work.clinic.timeZone)}.`,
  );
}
