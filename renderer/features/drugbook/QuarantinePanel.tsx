import { Button } from '@blueprintjs/core';
import { type ComponentType, type ReactElement, useState } from 'react';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useClinic } from '../../app/workspace.ts';
import { DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ReleaseDialog, type WaitingDialogProps, WitnessDialog } from './BatchDialogs.tsx';

export function QuarantinePanel({ products }: { products: StockedProduct[] }): ReactElement | null {
  const { timeZone } = useClinic();
  const [open, setOpen] = useState<{ Dialog: ComponentType<WaitingDialogProps>; id: string; what: string }>();
  const rows = products.flatMap(({ name, unit, waitingDiscards }) =>
    waitingDiscards.map((discard) => ({
      ...discard,
      what: `${formatQuantity(discard.quantity, unit)} of ${name}, batch ${discard.batchNumber}`,
    })),
  );
  if (rows.length === 0) return null;

  return (
    <Panel title="In quarantine, waiting for a witness">
      <DataTable
        rows={rows}
        columns={[
          { title: 'To discard', cell: ({ what, reason }) => <TwoLines below={reason}>{what}</TwoLines> },
          {
            title: 'Set aside',
            cell: ({ setAsideByName, createdAt }) => (
              <TwoLines below={setAsideByName}>{formatInstant(createdAt, timeZone)}</TwoLines>
            ),
          },
          {
            title: 'Actions',
            isFigure: true,
            isTitleHidden: true,
            cell: ({ id, what }) => (
              <>
                <Button
                  size="small"
                  text="Release"
                  onClick={() => setOpen({ Dialog: ReleaseDialog, id, what })}
                />{' '}
                <Button
                  size="small"
                  text="Witness"
                  onClick={() => setOpen({ Dialog: WitnessDialog, id, what })}
                />
              </>
            ),
          },
        ]}
      />
      {open && <open.Dialog id={open.id} what={open.what} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}
