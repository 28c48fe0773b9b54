import type { ReactElement, ReactNode } from 'react';
import { getSettings, saveSettings, type Settings } from '#shared/settings/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormFrame } from '../../ui/form/Form.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';

function SettingsForm({ settings, children }: { settings: Settings; children: ReactNode }): ReactElement {
  const form = useCallForm(saveSettings, {
    values: settings,
    onSaved(saved): void {
      form.methods.reset(saved);
      toast.success('Settings saved');
    },
  });
  return (
    <FormFrame form={form} submitText="Save settings">
      {children}
    </FormFrame>
  );
}

/** A page of settings. Its children are `FormSection`s. */
export function SettingsFrame({ lead, children }: { lead: string; children: ReactNode }): ReactElement {
  return (
    <Page lead={lead}>
      <Loaded query={useCall(getSettings, {})}>
        {(settings) => <SettingsForm settings={settings}>{children}</SettingsForm>}
      </Loaded>
    </Page>
  );
}
