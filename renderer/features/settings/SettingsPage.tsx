import type { ReactElement } from 'react';
import { useApp, useRegion } from '../../app/session.ts';
import { useHolds } from '../../app/workspace.ts';
import { FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { PaymentTermsFields, SellerFields } from '../installation/SellerFields.tsx';
import { SettingsFrame } from './SettingsFrame.tsx';

export default function SettingsPage(): ReactElement {
  const { name, currency } = useRegion();
  return (
    <SettingsFrame lead={`Region: ${name}. Amounts are in ${currency}.`}>
      <FormSection title="Seller" lead="Printed on new invoices. Those already issued never change.">
        <SellerFields region={useApp().installation.region} />
        <PaymentTermsFields />
      </FormSection>
      {useHolds('Admins') && (
        <FormSection title="Web addresses">
          <TextField
            name="publicUrl"
            label="Public address"
            type="url"
            placeholder="https://"
            help="Where people reach this server. Links in emails lead there."
            isOptional
          />
          <TextField
            name="doctorsAppUrl"
            label="Doctors app"
            type="url"
            placeholder="https://"
            help="If you have one, doctors are sent to it when they sign in."
            isOptional
          />
        </FormSection>
      )}
    </SettingsFrame>
  );
}
