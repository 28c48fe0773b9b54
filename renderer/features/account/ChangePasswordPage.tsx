import type { ReactElement } from 'react';
import { changePassword } from '#shared/auth/contract.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { PASSWORD_RULE, PasswordField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { profile } from './screens.ts';

export default function ChangePasswordPage(): ReactElement {
  const back = useLinks().to(profile);
  const form = useCallForm(changePassword, {
    values: { currentPassword: '', newPassword: '', confirmPassword: '' },
    onSaved: useFinish('Password changed', back),
  });
  return (
    <Page>
      <FormFrame form={form} submitText="Change password" cancelTo={back}>
        <FormSection title="Password" lead="You stay signed in here, and are signed out everywhere else.">
          <PasswordField name="currentPassword" label="Current password" autoComplete="current-password" />
          <PasswordField
            name="newPassword"
            label="New password"
            autoComplete="new-password"
            help={PASSWORD_RULE}
          />
          <PasswordField name="confirmPassword" label="Confirm password" autoComplete="new-password" />
        </FormSection>
      </FormFrame>
    </Page>
  );
}
