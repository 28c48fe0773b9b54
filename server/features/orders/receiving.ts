import type { Permission } from '#shared/access/permissions.ts';
import type { FieldErrors } from '#shared/api/errors.ts';
import { batchKeyOf } from '#shared/drugbook/batch-label.ts';
import type { Arrived } from '#shared/drugbook/contract.ts';
import type { OrderLine, Receipt } from '#shared/orders/contract.ts';
import { sum } from '#shared/values/decimal.ts';
import { countOf } from '#shared/values/text.ts';
import type { Work } from '../../context.ts';
import { conflict, found, invalid, refuse, refuseIfAny } from '../../refusal.ts';
import { readClinic } from '../clinics/clinics.ts';
import { findOrAddBatch, noteCost } from '../drugbook/batches.ts';
import { timeOfArrival } from '../drugbook/counted-arrivals.ts';
import { postMovement } from '../drugbook/ledger.ts';
import { stockDelivery } from '../till/deliveries.ts';
import { claimOrder } from './orders.ts';
import { addReceivedPacks } from './progress.ts';
import { recordEvent } from './timeline.ts';

/** All at once, so that a long delivery is not corrected one row at a time. */
function missingLabels(receipts: Receipt[], lines: OrderLine[]): FieldErrors {
  const missing: FieldErrors = {};
  for (const [index, { lineId, packs, batchNumber, expiresOn }] of receipts.entries()) {
    if (packs === 0 || !lines.find(({ id }) => id === lineId)?.drugBook) continue;
    if (!batchKeyOf(batchNumber)) missing[`lines.${index}.batchNumber`] = 'Enter the batch on the pack.';
    if (!expiresOn) missing[`lines.${index}.expiresOn`] = 'Enter the expiry on the pack.';
  }
  return missing;
}

/** Marks packs as delivered, and posts those that belong in the drug book or in retail stock. */
export async function receiveDelivery(
  work: Work,
  { id: orderId, lines: receipts, arrived }: { id: string; lines: Receipt[]; arrived: Arrived | null },
  permissions: readonly Permission[],
): Promise<void> {
  const { tx } = work;
  const order = await claimOrder(tx, orderId, permissions);
  const { clinicId } = order;
  const clinic = await readClinic(tx, clinicId);
  const lines = order.parts.flatMap(({ supplierName, status, lines: supplied }) =>
    supplied.map((line) => ({
      ...line,
      supplierName,
      status,
    })),
  );
  if (receipts.every(({ packs }) => packs === 0)) throw invalid({ lines: 'Enter how many packs arrived.' });
  refuseIfAny(missingLabels(receipts, lines));

  for (const [index, { lineId, packs, batchNumber, expiresOn, barcode, isForSale }] of receipts.entries()) {
    const row = `lines.${index}`;
    const line = found(
      lines.find(({ id }) => id === lineId),
      'order line',
    );
    if (packs === 0) continue;
    if (line.status === 'cancelled')
      throw conflict('cancelled', `${line.name} has been cancelled.`, `${row}.packs`);
    if (packs > line.awaited) {
      const message =
        line.awaited === 0
          ? `No more of ${line.name} is awaited.`
          : `Only ${countOf(line.awaited, 'more pack')} can be received.`;
      throw conflict('over_delivery', message, `${row}.packs`);
    }
    if (!line.canReceive)
      throw refuse(403, 'forbidden', `${line.name} must be received by someone who keeps the drug book.`);

    if (line.drugBook && expiresOn) {
      const { productId, packQuantity } = line.drugBook;
      const field = `${row}.expiresOn`;
      const batchId = await findOrAddBatch(
        work,
        { clinicId, productId, batchNumber, expiresOn, barcode },
        field,
      );
      await noteCost(tx, batchId, { cost: line.net, costQuantity: line.quantity * packQuantity });
      await postMovement(work, clinic, {
        kind: 'received',
        occurredAt: await timeOfArrival(tx, clinic, {
          batchId,
          batchNumber,
          sentAt: order.placedAt,
          arrived,
        }),
        changes: [{ batchId, quantity: packs * packQuantity, blame: { unusable: field } }],
        details: { supplierName: line.supplierName, orderLineId: line.id, reference: order.number },
      });
    }
    if (isForSale) {
      if (!line.retailItemId)
        throw conflict('not_retail', `${line.name} is not on the till's price list.`, `${row}.isForSale`);
      await stockDelivery(
        { ...work, clinic },
        { id: line.retailItemId, name: line.name },
        { order, packs, arrived },
      );
    }
    line.awaited -= packs;
    await addReceivedPacks(tx, line.id, packs);
  }
  await recordEvent(
    work,
    { orderId, clinicId },
    `Received ${countOf(sum(receipts.map(({ packs }) => packs)), 'pack')}`,
  );
}
