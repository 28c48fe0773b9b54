/** What the list of pushes and an invoice's panel both show. */
import type { ReactElement } from 'react';
import { isFinished, PUSH_LABELS, type PushStatus, type Vendor, VENDORS } from '#shared/accounting/books.ts';
import { markEnteredByHand, type Push, resubmitInvoice, resubmitOrder } from '#shared/accounting/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { TRANSACTION_KINDS } from '#shared/transactions/kinds.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { toast } from '../../ui/toast.ts';

/** Pushes go out in the background, and a connection is completed in another window. */
export const READ_AGAIN = { everyMs: 5 * DURATION.second };

const TONES: Record<PushStatus, Tone> = {
  waiting: 'warning',
  sent: 'good',
  failed: 'danger',
  byHand: 'neutral',
};

export const titleOf = ({ kind, number }: Push): string => `${TRANSACTION_KINDS[kind].label} ${number}`;

export function PushBadge({ push: { status } }: { push: Push }): ReactElement {
  return <Badge tone={TONES[status]}>{PUSH_LABELS[status]}</Badge>;
}

export function PushProblem({ push: { problem, dueAt } }: { push: Push }): ReactElement | null {
  if (!problem) return null;
  return (
    <div className="push-problem">
      {problem} {dueAt && `Next try: ${formatLocal(dueAt)}.`}
    </div>
  );
}

export function ResubmitButton({
  vendor,
  invoiceId,
  orderId,
  what,
}: {
  vendor: Vendor;
  invoiceId: string;
  /** Given on the order's own page. */
  orderId?: string;
  what: string;
}): ReactElement {
  const { name } = VENDORS[vendor];
  function report({ pushes }: { pushes: Push[] }): void {
    const stuck = pushes.find((push) => !isFinished(push));
    if (stuck) toast.warning(stuck.problem || `It is on its way to ${name}.`);
    else toast.success(`Sent to ${name}`);
  }
  const look = { size: 'small', text: 'Resubmit', 'aria-label': `Resubmit ${what} to ${name}` } as const;
  return orderId ? (
    <CommandButton {...look} call={resubmitOrder} input={{ vendor, id: orderId }} done={report} />
  ) : (
    <CommandButton {...look} call={resubmitInvoice} input={{ vendor, invoiceId }} done={report} />
  );
}

export function ByHandButton({ push }: { push: Push }): ReactElement {
  const { vendor, transactionId } = push;
  return (
    <CommandButton
      size="small"
      variant="minimal"
      text="Mark as entered"
      aria-label={`Mark as entered: ${titleOf(push)}`}
      call={markEnteredByHand}
      input={{ vendor, transactionId }}
      warning={`Do this once you have entered it in ${VENDORS[vendor].name} yourself. It will never be sent, and whatever is waiting behind it will go.`}
      done="Marked as entered by hand"
    />
  );
}
