import type { IconName } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { ActionMenu } from '../../ui/ActionMenu.tsx';
import { SendDialog } from '../transfers/SendDialog.tsx';
import { ReceiveStockDialog } from './ArrivalDialogs.tsx';
import { type BatchDialog, useBatchDialog } from './BatchActions.tsx';
import { CountDialog, DiscardDialog } from './BatchDialogs.tsx';
import { ChooseBatchDialog } from './ChooseBatchDialog.tsx';
import { ReturnDialog } from './HoldDialogs.tsx';
import { RecordDoseButton } from './RecordDose.tsx';

interface BatchEntry {
  text: string;
  icon: IconName;
  Dialog: BatchDialog;
}

const BATCH_ENTRIES: BatchEntry[] = [
  { text: 'Discard', icon: 'trash', Dialog: DiscardDialog },
  { text: 'Transfer to another clinic', icon: 'exchange', Dialog: SendDialog },
  { text: 'Return to supplier', icon: 'undo', Dialog: ReturnDialog },
  { text: 'Count a batch', icon: 'numerical', Dialog: CountDialog },
];

/** Every entry that is made by hand. `shown` is the product that the page is showing. */
export function EntryButtons({
  products,
  shown,
}: {
  products: StockedProduct[];
  shown?: StockedProduct;
}): ReactElement {
  const [chosen, setChosen] = useState<BatchEntry | 'receive'>();
  const [dialog, open] = useBatchDialog();
  const close = (): void => setChosen(undefined);
  const hasStock = products.some(({ balance }) => balance > 0);
  return (
    <>
      <ActionMenu
        text="Other entry"
        endIcon="caret-down"
        actions={[
          { text: 'Receive stock', icon: 'import', onClick: () => setChosen('receive') },
          ...BATCH_ENTRIES.map(
            (entry) => hasStock && { text: entry.text, icon: entry.icon, onClick: () => setChosen(entry) },
          ),
        ]}
      />
      <RecordDoseButton products={products} shownId={shown?.id} />
      {chosen === 'receive' && <ReceiveStockDialog product={shown} onClose={close} />}
      {typeof chosen === 'object' && (
        <ChooseBatchDialog
          title={`${chosen.text}: which batch?`}
          products={products}
          onClose={close}
          onChoose={(batch) => {
            close();
            open(chosen.Dialog, batch.product, batch);
          }}
        />
      )}
      {dialog}
    </>
  );
}
