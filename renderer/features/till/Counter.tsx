import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { z } from 'zod';
import { Id } from '#shared/api/fields.ts';
import { listReadySales, type ReadySale } from '#shared/till/contract.ts';
import type { TillItem } from '#shared/till/items.ts';
import type { Receipt } from '#shared/till/receipts.ts';
import { MOST_LINES, type SaleLine } from '#shared/till/sale.ts';
import type { Till } from '#shared/till/settings.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { toast } from '../../ui/toast.ts';
import { useUrlState } from '../../ui/url-state.ts';
import { BasketPanel } from './BasketPanel.tsx';
import { type Basket, isBegun, turnTo, useBaskets, withOneMore, withTreatment } from './baskets.ts';
import { PayDialog } from './PayDialog.tsx';
import { quoteOf } from './quote.ts';
import { Shelf } from './Shelf.tsx';
import { SoldPanel } from './SoldPanel.tsx';
import { WaitingSales } from './WaitingSales.tsx';

const Linked = z.object({ visit: Id.optional() });

/** The till at work: what can be sold on the left, and the sale on the right. */
export function Counter({ till, items }: { till: Till; items: TillItem[] }): ReactElement {
  const baskets = useBaskets();
  const { current, held, change, update } = baskets;
  const search = useRef<HTMLInputElement>(null);
  const [isPaying, setIsPaying] = useState(false);
  const [sold, setSold] = useState<Receipt>();
  const [{ visit: linkedId }, changeUrl] = useUrlState(Linked);
  const ready = useCall(
    listReadySales,
    { clinicId: useClinic().id, visitId: linkedId ?? current.visitId ?? undefined },
    { keepPrevious: true },
  );
  const treatments = ready.data?.sales ?? [];
  const isUpToDate = ready.isSuccess && !ready.isPlaceholderData;
  const treatment = treatments.find(({ visitId }) => visitId === current.visitId);
  const quote = quoteOf(current, items, till);
  if (sold && isBegun(current)) setSold(undefined);

  function returnToSearch(): void {
    // On a touch screen that would bring up the keyboard, and a scanner is heard without it.
    if (!matchMedia('(pointer: coarse)').matches) search.current?.focus();
  }

  function setLines(lines: SaleLine[]): void {
    if (lines.length > MOST_LINES) toast.warning(`A sale has at most ${MOST_LINES} lines.`);
    else change({ lines });
    returnToSearch();
  }

  function takeUp(sale: ReadySale): void {
    update((before) => withTreatment(before, sale));
    returnToSearch();
  }

  const followLink = useEffectEvent(() => {
    const linked = treatments.find(({ visitId }) => visitId === linkedId);
    if (linked) takeUp(linked);
    else toast.warning('That treatment is not waiting to be paid for.');
    changeUrl({ visit: undefined });
  });
  useEffect(() => (linkedId && isUpToDate ? followLink() : undefined), [linkedId, isUpToDate]);

  const heldIds = new Set(held.map(({ visitId }) => visitId));
  const totalOf = (basket: Basket): number => quoteOf(basket, items, till).total;
  return (
    <div className="till">
      <Shelf
        treatments={treatments}
        onTakeUp={takeUp}
        items={items}
        search={search}
        onPick={({ id }) => setLines(withOneMore(current.lines, id))}
        onOther={(charge) => setLines([...current.lines, { ...charge, discount: null }])}
      >
        <WaitingSales
          treatments={treatments.filter(({ visitId }) => !heldIds.has(visitId))}
          currentId={current.visitId}
          problem={ready.error?.message}
          held={held}
          totalOf={totalOf}
          onTakeUp={takeUp}
          onResume={(basket) => {
            update((before) => turnTo(before, basket));
            returnToSearch();
          }}
        />
      </Shelf>
      {sold ? (
        <SoldPanel
          receipt={sold}
          onNext={() => {
            setSold(undefined);
            returnToSearch();
          }}
        />
      ) : (
        <BasketPanel
          baskets={baskets}
          quote={quote}
          till={till}
          treatment={treatment}
          isPaidElsewhere={current.visitId !== null && isUpToDate && !treatment}
          onPay={() => setIsPaying(true)}
          onDone={returnToSearch}
        />
      )}
      {isPaying && (
        <PayDialog
          baskets={baskets}
          quote={quote}
          coin={till.smallestCoin}
          onSold={setSold}
          onClose={() => {
            setIsPaying(false);
            requestAnimationFrame(returnToSearch);
          }}
        />
      )}
    </div>
  );
}
