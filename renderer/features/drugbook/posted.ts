import type { DrugEntry } from '#shared/drugbook/records.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { toast } from '../../ui/toast.ts';

/** How every drug book dialog ends: it says what the balance now is, and closes. */
export function announcing(done: string, onClose: () => void): (posted: { entries: DrugEntry[] }) => void {
  return ({ entries }) => {
    const last = entries.at(-1);
    const balance = last && `${last.productName}: ${formatQuantity(last.balance, last.unit)}`;
    const held = entries.find((entry) => entry.countSequence !== null);
    if (held)
      toast.notice(
        `${done}. Batch ${held.batchNumber} has been counted since, so it stays as counted. ${balance} left.`,
        'count',
      );
    else toast.success(balance ? `${done}. ${balance} left.` : done);
    onClose();
  };
}
