import { type NamedLine, nameLine } from '#shared/till/lines.ts';
import { priceSale } from '#shared/till/pricing.ts';
import type { SaleDetails } from '#shared/till/sale.ts';
import { settle, type Settlement, type Tender } from '#shared/till/tenders.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney } from '#shared/values/money.ts';
import { formatQuantity, ONE_UNIT } from '#shared/values/quantity.ts';
import { fullName } from '#shared/values/text.ts';
import type { Point } from '#shared/visits/chart.ts';
import { among } from '../../db/lists.ts';
import { conflict, found, invalid, refuse } from '../../refusal.ts';
import { readPatient } from '../patients/patients.ts';
import { readPoints } from '../visits/charts.ts';
import { selectItems } from './items.ts';
import { readClinicVisit, requireUnpaid, settleVisit } from './ready.ts';
import { issueReceipt } from './receipts.ts';
import { moveStock } from './stock.ts';
import { headingOf, readOpenTill, type TillWork } from './tills.ts';

/** A charted product is sold only as it was given, and everything else in whole numbers. */
function checkQuantities(lines: NamedLine[], points: Point[]): void {
  for (const { item, name, unit, quantity } of lines) {
    if (item?.kind !== 'dose') {
      if (quantity % ONE_UNIT !== 0) throw invalid({ lines: `${name} is sold in whole numbers.` });
      continue;
    }
    const given = sum(
      points.filter(({ productId }) => productId === item.sourceId).map((point) => point.quantity),
    );
    const charged = sum(lines.filter((line) => line.item === item).map((line) => line.quantity));
    if (charged !== given)
      throw conflict(
        'not_charted',
        `${name} is charged from a treatment's chart, which has ${formatQuantity(given, unit)}. Clear this sale, and start again from the treatment.`,
      );
  }
}

function requireSettled(total: number, tenders: Tender[], coin: number): Settlement {
  const settlement = settle(total, tenders, coin);
  const { owing, excess } = settlement;
  if (owing > 0) throw refuse(400, 'underpaid', `${formatMoney(owing)} is still to be paid.`);
  if (excess > 0)
    throw refuse(400, 'overpaid', `That is ${formatMoney(excess)} too much. Only cash can be given change.`);
  if (tenders.some(({ method, amount }) => method === 'cash' && amount % coin !== 0))
    throw refuse(400, 'no_such_coin', `Cash comes in steps of ${coin} cents.`);
  return settlement;
}

/** Answers the receipt's id. */
export async function makeSale(
  work: TillWork,
  sale: SaleDetails & { expectedTotal: number },
): Promise<string> {
  const { tx, clinic } = work;
  const till = await readOpenTill(tx, clinic);
  const visit = sale.visitId ? await readClinicVisit(tx, clinic.id, sale.visitId) : undefined;
  const patientId = sale.patientId ?? visit?.patientId;
  const patient = patientId ? await readPatient(tx, patientId, clinic.id) : undefined;
  const itemIds = sale.lines.flatMap((line) => ('itemId' in line ? [line.itemId] : []));
  const items = await selectItems(tx, clinic.id).where(among('id', itemIds)).execute();
  const named = sale.lines.map((line) => found(nameLine(line, items), 'item'));
  if (visit) {
    if (visit.patientId !== patient?.id) throw invalid({ patientId: "This is another patient's treatment." });
    await requireUnpaid(tx, visit);
  }
  checkQuantities(named, (visit && (await readPoints(tx, [visit.id])).get(visit.id)) ?? []);

  const { lines, total } = priceSale(named, sale.discount, till.taxRate);
  if (total !== sale.expectedTotal)
    throw conflict(
      'total_changed',
      `A price has changed, so nothing was sold. The total is now ${formatMoney(total)}.`,
    );
  const { taken, change } = requireSettled(total, sale.tenders, till.smallestCoin);

  const { id, number } = await issueReceipt(work, {
    kind: 'sale',
    saleId: null,
    patientId: patient?.id ?? null,
    visitId: sale.visitId,
    taken,
    wording: {
      ...headingOf(clinic, till),
      buyerName: patient ? fullName(patient) : '',
      tenders: sale.tenders,
      change,
    },
    lines: lines.map(
      ({ item, isTaxFree, name, unit, unitPrice, quantity, saved, amount, tax }, position) => ({
        name,
        unit,
        unitPrice,
        quantity,
        saved,
        amount,
        tax,
        position,
        itemId: item?.id ?? null,
        isTaxable: !isTaxFree && till.taxRate > 0,
        isRetail: item?.kind === 'retail',
      }),
    ),
  });
  for (const { item, quantity } of lines)
    if (item?.kind === 'retail')
      await moveStock(work, item, { reason: 'sold', quantity: -quantity, note: number });
  if (visit) await settleVisit(work, visit.id, id);
  return id;
}
