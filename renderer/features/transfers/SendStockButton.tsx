import type { ReactElement } from 'react';
import { listStock } from '#shared/drugbook/contract.ts';
import { useCall } from '../../app/calls.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { useBatchDialog } from '../drugbook/BatchActions.tsx';
import { ChooseBatchDialog } from '../drugbook/ChooseBatchDialog.tsx';
import { SendDialog } from './SendDialog.tsx';

/** Sends from the selected clinic. Nothing where it has no stock. */
export function SendStockButton({ clinicId }: { clinicId: string }): ReactElement {
  const products = useCall(listStock, { clinicId }).data?.products ?? [];
  const [dialog, open] = useBatchDialog();
  return (
    <>
      {products.some(({ balance }) => balance > 0) && (
        <DialogButton
          intent="primary"
          icon="exchange"
          text="Send stock"
          dialog={({ onClose }) => (
            <ChooseBatchDialog
              title="Send stock: which batch?"
              products={products}
              onClose={onClose}
              onChoose={(batch) => {
                onClose();
                open(SendDialog, batch.product, batch);
              }}
            />
          )}
        />
      )}
      {dialog}
    </>
  );
}
