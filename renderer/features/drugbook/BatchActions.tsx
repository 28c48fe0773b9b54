import { Button } from '@blueprintjs/core';
import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import type { Batch, StockedProduct } from '#shared/drugbook/records.ts';
import { useHolds } from '../../app/workspace.ts';
import { ActionMenu } from '../../ui/ActionMenu.tsx';
import { SendDialog } from '../transfers/SendDialog.tsx';
import { type BatchDialogProps, CountDialog, DiscardDialog } from './BatchDialogs.tsx';
import { QuarantineDialog, ReleaseBatchDialog, ReturnDialog } from './HoldDialogs.tsx';
import { MixDialog } from './MixedVialsPanel.tsx';

export type BatchDialog = ComponentType<BatchDialogProps>;
export type OpenBatchDialog = (
  Dialog: BatchDialog,
  product: StockedProduct,
  batch: BatchDialogProps['batch'],
) => void;

/** The dialog stands apart from its row, which leaves the page when the batch is emptied. */
export function useBatchDialog(): [dialog: ReactNode, open: OpenBatchDialog] {
  const [open, setOpen] = useState<Omit<BatchDialogProps, 'onClose'> & { Dialog: BatchDialog }>();
  return [
    open && <open.Dialog product={open.product} batch={open.batch} onClose={() => setOpen(undefined)} />,
    (Dialog, product, batch) => setOpen({ Dialog, product, batch }),
  ];
}

interface Props {
  product: StockedProduct;
  batch: Batch;
  onOpen: OpenBatchDialog;
}

export function BatchActions({ product, batch, onOpen }: Props): ReactElement {
  const { batchNumber, hold } = batch;
  const opening = (Dialog: BatchDialog) => () => onOpen(Dialog, product, batch);
  const mayMix = useHolds('Treat') && product.mixedLifeHours !== null && hold === null;
  return (
    <div className="actions">
      {mayMix && (
        <Button
          size="small"
          text="Mix"
          aria-label={`Mix a vial of batch ${batchNumber}`}
          onClick={opening(MixDialog)}
        />
      )}
      <Button
        size="small"
        text="Count"
        aria-label={`Count batch ${batchNumber}`}
        onClick={opening(CountDialog)}
      />
      <Button
        size="small"
        text="Discard"
        aria-label={`Discard from batch ${batchNumber}`}
        onClick={opening(DiscardDialog)}
      />
      <ActionMenu
        size="small"
        icon="more"
        aria-label={`More for batch ${batchNumber}`}
        actions={[
          hold === null && {
            text: 'Transfer to another clinic',
            icon: 'exchange',
            onClick: opening(SendDialog),
          },
          { text: 'Return to supplier', icon: 'undo', onClick: opening(ReturnDialog) },
          hold === null && { text: 'Put in quarantine', icon: 'lock', onClick: opening(QuarantineDialog) },
          hold === 'quarantined' && {
            text: 'Release from quarantine',
            icon: 'unlock',
            onClick: opening(ReleaseBatchDialog),
          },
        ]}
      />
    </div>
  );
}
