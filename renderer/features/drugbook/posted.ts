import type { DrugEntry } from '#shared/drugbook/contract.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { toast } from '../../ui/toast.ts';

/** How every drug book dialog ends: it says what the balance now is, and closes. */
export function announcing(done: string, onClose: () => void): (posted: { entries: DrugEntry[] }) => void {
  return ({ entries }) => {
    const last = entries.at(-1);
    const balance = last && `${last.productName}: ${formatQuantity(last.balance, last.unit)}`;
    const isHeldByCount = entries.some((entry) => entry.countSequence !== null);
    if (isHeldByCount)
      toast.notice(
        `${done}. It came before the last count, so the balance stays as counted. ${balance}.`,
        'count',
      );
    else toast.success(`${done}. ${balance} left.`);
    onClose();
  };
}
