import type { ReactElement } from 'react';
import { type Region, REGIONS } from '#shared/values/regions.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { WholeNumberField } from '../../ui/form/number-fields.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';

export function SellerFields({ region }: { region: Region }): ReactElement {
  return (
    <>
      <FieldRow>
        <TextField name="seller.name" label="Business name" />
        <TextField
          name="seller.taxNumber"
          label={REGIONS[region].taxNumberName}
          isOptional={region === 'US'}
        />
      </FieldRow>
      <ParagraphField name="seller.address" label="Business address" rows={2} />
      <TextField name="seller.email" label="Accounts email" type="email" />
    </>
  );
}

export function PaymentTermsFields(): ReactElement {
  return (
    <>
      <WholeNumberField name="seller.paymentTermsDays" label="Payment is due in" suffix="days" />
      <ParagraphField
        name="seller.paymentInstructions"
        label="How to pay"
        rows={2}
        isOptional
        help="Printed on every invoice: your bank details, for example."
      />
    </>
  );
}
