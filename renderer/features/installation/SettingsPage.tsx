import type { ReactElement } from 'react';
import { getSettings, saveSettings, type Settings } from '#shared/installation/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';
import { SellerFields } from './SellerFields.tsx';

function SellerForm({ settings }: { settings: Settings }): ReactElement {
  const form = useCallForm(saveSettings, {
    values: settings,
    onSaved(saved): void {
      form.methods.reset(saved);
      toast.success('Settings saved');
    },
  });
  return (
    <FormFrame form={form} submitText="Save settings">
      <FormSection title="Seller" lead="Printed on new invoices. Those already issued never change.">
        <SellerFields region={settings.region} />
      </FormSection>
    </FormFrame>
  );
}

export default function SettingsPage(): ReactElement {
  const { name, currency } = useRegion();
  return (
    <Page lead={`Region: ${name}. Amounts are in ${currency}.`}>
      <Loaded query={useCall(getSettings, {})}>{(settings) => <SellerForm settings={settings} />}</Loaded>
    </Page>
  );
}
