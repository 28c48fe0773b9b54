import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { matchScan } from '#shared/drugbook/scanned-stock.ts';
import {
  cancelTransfer,
  listTransfers,
  receiveTransfer,
  type Transfer,
  transfersCsv,
} from '#shared/transfers/contract.ts';
import { TRANSFER_STATES, type TransferAction, type TransferStatus } from '#shared/transfers/states.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useClinicTime, useWorkspace } from '../../app/workspace.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter, labelsOf } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { CountedSinceField } from '../drugbook/CountedSinceField.tsx';
import { announcing } from '../drugbook/posted.ts';
import { ScanBox } from '../scanning/ScanBox.tsx';
import { SendStockButton } from './SendStockButton.tsx';

const TONES: Record<TransferStatus, Tone> = { inTransit: 'warning', received: 'good', cancelled: 'neutral' };

type Props = DialogProps & { transfer: Transfer };

function ReceiveDialog({ transfer, onClose }: Props): ReactElement {
  const { id, number, quantity, unit, productName, batchNumber, expiresOn } = transfer;
  const form = useCallForm(receiveTransfer, {
    values: { id, quantity, note: '' },
    onSaved: () => announcing(`${number} received`, onClose)({ entries: [] }),
  });
  return (
    <FormDialog form={form} title={`Receive ${number}`} submitText="Receive" onClose={onClose}>
      <p className="dialog-lead">
        {transfer.fromClinicName} sent {formatQuantity(quantity, unit)} of {productName}, batch {batchNumber},
        expiry {formatDate(expiresOn)}. It goes into the book of {transfer.toClinicName}.
      </p>
      <ScanBox
        onScan={(scan) =>
          'match' in matchScan([{ batchNumber, expiresOn, barcodes: [] }], scan)
            ? { found: 'This is the batch that was sent.' }
            : { problem: 'This is not the batch that was sent.' }
        }
      />
      <QuantityField name="quantity" label="Amount arrived" unit={unit} isFirst />
      <ParagraphField
        name="note"
        label="Note"
        rows={2}
        help="Needed if less arrived than was sent."
        isOptional
      />
      <CountedSinceField />
    </FormDialog>
  );
}

function CancelDialog({ transfer: { id, number, fromClinicName }, onClose }: Props): ReactElement {
  const form = useCallForm(cancelTransfer, {
    values: { id, reason: '' },
    onSaved: () => announcing(`${number} cancelled`, onClose)({ entries: [] }),
  });
  return (
    <FormDialog
      form={form}
      title={`Cancel ${number}`}
      submitText="Cancel transfer"
      dismissText="Keep it"
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        All of it goes back into the book of {fromClinicName}. Do this only if the stock is on that clinic's
        shelf.
      </p>
      <ParagraphField name="reason" label="Reason" rows={2} isFirst />
      <CountedSinceField />
    </FormDialog>
  );
}

function statusOf({
  status,
  quantity,
  receivedQuantity,
  unit,
  closedByName,
  closingNote,
  note,
}: Transfer): ReactElement {
  const missing = quantity - (receivedQuantity ?? quantity);
  return (
    <TwoLines below={[closedByName, closingNote || note].filter(Boolean).join(': ')}>
      <Badge tone={missing > 0 ? 'danger' : TONES[status]}>
        {missing > 0 ? `${formatQuantity(missing, unit)} short` : TRANSFER_STATES[status].label}
      </Badge>
    </TwoLines>
  );
}

const ACTIONS = {
  cancel: { text: 'Cancel', Dialog: CancelDialog },
  receive: { text: 'Receive', Dialog: ReceiveDialog },
} satisfies Record<TransferAction, unknown>;

export default function TransfersPage(): ReactElement {
  const formatTime = useClinicTime();
  const { clinic } = useWorkspace();
  const list = useList(listTransfers);
  const [open, setOpen] = useState<{ transfer: Transfer; Dialog: typeof CancelDialog }>();
  return (
    <Page
      lead="Stock between your clinics."
      actions={clinic && <SendStockButton key={clinic.id} clinicId={clinic.id} />}
    >
      <ListFrame
        {...list}
        noun="transfers"
        csv={transfersCsv}
        filters={
          <Filter
            name="status"
            label="Status"
            all="Any status"
            options={labelsOf(TRANSFER_STATES)}
            value={list.input.status}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Transfer',
            sort: 'sentAt',
            cell: ({ number, sentAt, sentByName }) => (
              <TwoLines below={`${formatTime(sentAt)}, ${sentByName}`}>{number}</TwoLines>
            ),
          },
          {
            title: 'Stock',
            cell: ({ quantity, unit, productName, batchNumber }) => (
              <TwoLines
                below={`Batch ${batchNumber}`}
              >{`${formatQuantity(quantity, unit)} of ${productName}`}</TwoLines>
            ),
          },
          {
            title: 'To',
            cell: ({ fromClinicName, toClinicName }) => (
              <TwoLines below={`From ${fromClinicName}`}>{toClinicName}</TwoLines>
            ),
          },
          { title: 'Status', cell: statusOf },
        ]}
        actions={(transfer) =>
          transfer.actions.map((action) => (
            <Button
              key={action}
              size="small"
              text={ACTIONS[action].text}
              aria-label={`${ACTIONS[action].text} ${transfer.number}`}
              onClick={() => setOpen({ transfer, Dialog: ACTIONS[action].Dialog })}
            />
          ))
        }
        empty={{
          icon: 'exchange',
          title: 'No transfers',
          description:
            'Stock that you send leaves this book at once, and enters the other when it is received.',
        }}
      />
      {open && <open.Dialog transfer={open.transfer} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
