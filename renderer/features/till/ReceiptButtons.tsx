import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { mailReceipt, receiptPdf } from '#shared/till/contract.ts';
import type { Receipt } from '#shared/till/receipts.ts';
import { useClinic } from '../../app/workspace.ts';
import { DialogButton, type DialogProps, DownloadButton } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { useMailToast } from '../mail/mail-toast.ts';
import { ReceiptPaper } from './ReceiptPaper.tsx';

function MailDialog({
  receipt: { id, number, patientEmail },
  onClose,
}: DialogProps & { receipt: Receipt }): ReactElement {
  const sayMailed = useMailToast();
  const form = useCallForm(mailReceipt, {
    values: { clinicId: useClinic().id, id, email: patientEmail },
    onSaved(_, { email }) {
      sayMailed(`${number} is on its way to ${email}`);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={`Email ${number}`} submitText="Send" onClose={onClose}>
      <TextField name="email" label="Email" type="email" isFirst />
    </FormDialog>
  );
}

/** While these are on the page, printing it prints the receipt alone, on a roll or on a sheet. */
export function ReceiptButtons({ receipt }: { receipt: Receipt }): ReactElement {
  return (
    <>
      <Button icon="print" text="Print" onClick={() => window.print()} />
      <DialogButton
        icon="envelope"
        text="Email"
        dialog={(props) => <MailDialog {...props} receipt={receipt} />}
      />
      <DownloadButton text="PDF" call={receiptPdf} input={{ clinicId: useClinic().id, id: receipt.id }} />
      {createPortal(
        <div className="receipt-printed">
          <ReceiptPaper receipt={receipt} />
        </div>,
        document.body,
      )}
    </>
  );
}
