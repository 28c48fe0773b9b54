/** Which of a request's lines can be ordered now. Between asking and approving, the shop may have changed. */
import type { Selectable } from 'kysely';
import type { Clinic } from '#shared/clinics/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { type Basket, describeShortfall, type Quote, quoteFor } from '../cart/quote.ts';
import { packsIn, type StoreProduct } from '../catalogue/products.ts';
import { whyUndeliverable } from '../orders/checkout.ts';

type ApprovalRow = Selectable<Tables['approvals']>;
export type LineRow = Selectable<Tables['approvalLines']>;

export interface Request extends ApprovalRow {
  clinic: Clinic;
  lines: LineRow[];
  /** Those with a part, not cancelled, in an order that this request has made. */
  supplierIdsOrderedFrom: string[];
}

/** Changes whenever a product comes to hold other medicine, or more of it. */
export function fingerprintOf(product: StoreProduct): string {
  return JSON.stringify(
    packsIn(product).map(({ id, quantity, clinicalProductId, drugBook }) => [
      id,
      quantity,
      clinicalProductId,
      drugBook?.packQuantity,
    ]),
  );
}

export const waitingLines = ({ lines }: Request): LineRow[] =>
  lines.filter(({ orderId, isMoved }) => orderId === null && !isMoved);

/** The voucher goes with the first order that a request makes. */
export function basketOf(request: Request, lines = waitingLines(request)): Basket {
  return {
    lines: lines.map(({ storeProductId, quantity }) => ({ productStoreId: storeProductId, quantity })),
    voucherId: request.lines.some(({ orderId }) => orderId !== null) ? null : request.voucherId,
    completes: request.supplierIdsOrderedFrom,
  };
}

function problemOf(line: LineRow, quote: Quote, holdsPrices: boolean): string | null {
  const priced = quote.lines.find(({ item }) => item.id === line.storeProductId);
  if (!priced) return `${line.name} is no longer on sale.`;
  if (priced.item.problem) return priced.item.problem;
  if (fingerprintOf(priced.item) !== line.packs)
    return `What ${line.name} holds has changed, so it needs a new approval.`;
  const net = priced.net + priced.voucherDiscount;
  if (holdsPrices && net > line.net)
    return `${line.name} now costs ${formatMoney(net)}, not ${formatMoney(line.net)}.`;
  const supplier = quote.suppliers.find(({ id }) => id === priced.item.supplierId);
  return supplier?.shortfall ? describeShortfall(supplier) : null;
}

export interface Orderable {
  /** Undefined when no line can be ordered. */
  quote?: Quote;
  /** By line id. */
  problems: Map<string, string>;
}

/** `holdsPrices` is for an approval, when the buyer is not there to confirm: nothing may then cost more than they saw. */
export async function findOrderable(
  db: Db,
  request: Request,
  now: string,
  holdsPrices: boolean,
): Promise<Orderable> {
  const problems = new Map<string, string>();
  const remaining = (): LineRow[] => waitingLines(request).filter(({ id }) => !problems.has(id));
  const failAll = (problem: string): Orderable => {
    for (const { id } of remaining()) problems.set(id, problem);
    return { problems };
  };
  const undeliverable = await whyUndeliverable(db, request.clinic);
  if (undeliverable) return failAll(undeliverable.message);

  // Dropping one line can take another below a bulk tier or its supplier's minimum.
  for (let lines = remaining(); lines.length > 0; lines = remaining()) {
    const basket = basketOf(request, lines);
    const quote = await quoteFor(db, request.clinic, now, basket);
    for (const line of lines) {
      const problem = problemOf(line, quote, holdsPrices);
      if (problem) problems.set(line.id, problem);
    }
    if (remaining().length < lines.length) continue;

    const refusal = quote.voucher?.problem;
    if (!holdsPrices) return { quote: refusal ? { ...quote, voucher: null } : quote, problems };
    if (refusal) return failAll(refusal);
    const { total } = quote.totals;
    return total > request.total
      ? failAll(`The total is now ${formatMoney(total)}, not ${formatMoney(request.total)}.`)
      : { quote, problems };
  }
  return { problems };
}
