import type { ReactElement } from 'react';
import { saveTill } from '#shared/till/contract.ts';
import type { Till } from '#shared/till/settings.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { RateField } from '../../ui/form/number-fields.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { toast } from '../../ui/toast.ts';

export function SettingsDialog({ till, onClose }: DialogProps & { till: Till }): ReactElement {
  const { currency, taxName, taxNumberName } = useRegion();
  const form = useCallForm(saveTill, {
    values: { ...till, clinicId: useClinic().id, isOn: true },
    onSaved({ isOn }) {
      toast.success(`Point of sale is ${isOn ? 'on' : 'off'}`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={till.isOn ? 'Till settings' : 'Switch on point of sale'}
      submitText={till.isOn ? 'Save' : 'Switch on'}
      onClose={onClose}
    >
      <p className="dialog-lead">Receipts are issued in the name of the business that runs this clinic.</p>
      <TextField name="sellerName" label="Business name" isFirst />
      <TextField name="taxNumber" label={taxNumberName} />
      <TickField
        name="chargesTax"
        label={`Prices include ${taxName}`}
        help="Leave this off if the business is not registered to charge it."
      />
      {currency === 'USD' && <RateField name="salesTaxRate" label="Sales tax rate" whenEmpty={0} />}
      <ParagraphField name="receiptNote" label="Words at the foot of a receipt" rows={2} isOptional />
      {till.isOn && (
        <TickField
          name="isOn"
          label="Point of sale is on"
          help="Switching it off keeps the price list and every receipt."
        />
      )}
    </FormDialog>
  );
}
