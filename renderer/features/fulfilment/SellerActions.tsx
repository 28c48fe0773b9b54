/** What those who fulfil orders can do to one. */
import type { ReactElement } from 'react';
import { mailInvoice, mailSupplier, mailTracking, saveTracking } from '#shared/fulfilment/contract.ts';
import { type Order, type OrderPart, setOrderStatus } from '#shared/orders/contract.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useMailToast } from '../mail/mail-toast.ts';

interface Props {
  orderId: string;
  part: Omit<OrderPart, 'lines'>;
}

function TrackingDialog({ orderId, part, onClose }: Props & DialogProps): ReactElement {
  const { id: partId, supplierName, carrier, trackingNumber, trackingUrl, actions } = part;
  const isShipping = actions.includes('ship');
  const form = useCallForm(saveTracking, {
    values: { id: orderId, partId, carrier, trackingNumber, trackingUrl, tellsClinic: true },
    onSaved: closing(isShipping ? 'Marked as shipped' : 'Tracking saved', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Tracking from ${supplierName}`}
      submitText={isShipping ? 'Mark as shipped' : 'Save tracking'}
      onClose={onClose}
    >
      {isShipping && <p className="dialog-lead">Once shipped, this part can no longer be cancelled.</p>}
      <FieldRow>
        <TextField name="carrier" label="Carrier" isOptional isFirst />
        <TextField name="trackingNumber" label="Tracking number" isOptional />
      </FieldRow>
      <TextField name="trackingUrl" label="Tracking page" type="url" placeholder="https://" isOptional />
      <TickField name="tellsClinic" label="Mail the tracking to the clinic" />
    </FormDialog>
  );
}

export function ShippingActions({ orderId, part }: Props): ReactElement {
  const { id: partId, supplierName, actions } = part;
  const text = actions.includes('ship') ? 'Ship' : 'Edit tracking';
  return (
    <>
      {actions.includes('process') && (
        <CommandButton
          size="small"
          text="Processing"
          aria-label={`Processing: ${supplierName}`}
          call={setOrderStatus}
          input={{ id: orderId, partId, status: 'processing' }}
          done="Marked as processing"
        />
      )}
      {(actions.includes('ship') || actions.includes('track')) && (
        <DialogButton
          size="small"
          text={text}
          aria-label={`${text}: ${supplierName}`}
          dialog={(props) => <TrackingDialog {...props} orderId={orderId} part={part} />}
        />
      )}
    </>
  );
}

function useSayWhom(): (mailed: { recipients: string[] }) => void {
  const sayMailed = useMailToast();
  return ({ recipients }) => sayMailed(`In the outbox, for ${recipients.join(', ')}`);
}

export function MailSupplierButton({
  orderId,
  part: { supplierId, supplierName, actions },
}: Props): ReactElement | null {
  const sayWhom = useSayWhom();
  return actions.includes('ship') ? (
    <CommandButton
      size="small"
      text={`Its part to ${supplierName}`}
      call={mailSupplier}
      input={{ id: orderId, supplierId }}
      done={sayWhom}
    />
  ) : null;
}

export function MailPanel({ order: { id, actions, parts } }: { order: Order }): ReactElement {
  const sayWhom = useSayWhom();
  return (
    <Panel title="Mail again">
      <div className="panel-body wrapping">
        <CommandButton
          size="small"
          text="Invoice to the clinic"
          call={mailInvoice}
          input={{ id }}
          done={sayWhom}
        />
        {actions.includes('track') && (
          <CommandButton
            size="small"
            text="Tracking to the clinic"
            call={mailTracking}
            input={{ id }}
            done={sayWhom}
          />
        )}
        {parts.map((part) => (
          <MailSupplierButton key={part.id} orderId={id} part={part} />
        ))}
      </div>
    </Panel>
  );
}
