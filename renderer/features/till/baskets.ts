/** Unfinished sales. They are kept in the browser's storage, by ids and with no patient's name, until sign-out. */
import { useRef, useState } from 'react';
import { z } from 'zod';
import type { ReadySale } from '#shared/till/contract.ts';
import { SaleDetails, type SaleLine } from '#shared/till/sale.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import { tillKeyOf } from '../../app/storage.ts';
import { useClinic, useWorkspace } from '../../app/workspace.ts';

const Basket = SaleDetails.extend({
  /** Set from sending a sale until a definite answer, so that even after a reload it cannot be sold twice. */
  attemptKey: z.string().nullable(),
});
export type Basket = z.infer<typeof Basket>;

const Baskets = z.object({ current: Basket, held: z.array(Basket) });
export type Baskets = z.infer<typeof Baskets>;

export const EMPTY_BASKET: Basket = {
  patientId: null,
  visitId: null,
  lines: [],
  discount: null,
  tenders: [],
  attemptKey: null,
};

export const isBegun = ({ lines, patientId }: Basket): boolean => lines.length > 0 || patientId !== null;

export function withOneMore(lines: SaleLine[], itemId: string): SaleLine[] {
  const same = lines.filter((line) => 'itemId' in line).find((line) => line.itemId === itemId);
  if (!same) return [...lines, { itemId, quantity: ONE_UNIT, discount: null }];
  return lines.with(lines.indexOf(same), { ...same, quantity: same.quantity + ONE_UNIT });
}

/** Puts the present sale on hold, and turns to another. */
export function turnTo({ current, held }: Baskets, next: Basket): Baskets {
  return {
    current: next,
    held: [...held.filter((basket) => basket !== next), ...(isBegun(current) ? [current] : [])],
  };
}

/** What a treatment charges for and this sale lacks, as when it was priced after the sale began. */
export function linesLeftOut({ lines, attemptKey }: Basket, treatment: ReadySale): SaleLine[] {
  if (attemptKey !== null) return [];
  return treatment.lines
    .filter(({ itemId }) => !lines.some((line) => 'itemId' in line && line.itemId === itemId))
    .map((line) => ({ ...line, discount: null }));
}

/** Goods that were already scanned join the treatment, unless they are someone else's. */
export function withTreatment(baskets: Baskets, sale: ReadySale): Baskets {
  const { visitId, patientId, lines } = sale;
  const { current, held } = baskets;
  if (current.visitId === visitId)
    return { held, current: { ...current, lines: [...linesLeftOut(current, sale), ...current.lines] } };
  const begun = held.find((basket) => basket.visitId === visitId);
  if (begun) return turnTo(baskets, begun);
  const treatment = lines.map((line) => ({ ...line, discount: null }));
  const isTheirs =
    !current.visitId && (current.patientId ?? patientId) === patientId && current.tenders.length === 0;
  if (!isTheirs) return turnTo(baskets, { ...EMPTY_BASKET, visitId, patientId, lines: treatment });
  return { held, current: { ...current, visitId, patientId, lines: [...treatment, ...current.lines] } };
}

function readKept(key: string): Baskets {
  const none = { current: EMPTY_BASKET, held: [] };
  try {
    return Baskets.safeParse(JSON.parse(localStorage.getItem(key) ?? 'null')).data ?? none;
  } catch {
    // What cannot be read cannot be sold either, and must not stop the till from opening.
    return none;
  }
}

export interface KeptBaskets extends Baskets {
  update: (next: (baskets: Baskets) => Baskets) => void;
  /** Changes the present sale. */
  change: (changes: Partial<Basket>) => void;
}

export function useBaskets(): KeptBaskets {
  const key = tillKeyOf(useWorkspace().user.id, useClinic().id);
  const [baskets, setBaskets] = useState(() => readKept(key));
  const latest = useRef(baskets);

  // Not in an effect: an answer that comes after the page was left must still clear its sale.
  function keep(next: (before: Baskets) => Baskets): void {
    latest.current = next(latest.current);
    localStorage.setItem(key, JSON.stringify(latest.current));
    setBaskets(latest.current);
  }
  return {
    ...baskets,
    update: keep,
    change: (changes) => keep(({ current, held }) => ({ held, current: { ...current, ...changes } })),
  };
}
