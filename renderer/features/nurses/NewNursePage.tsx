import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { createNurse } from '#shared/nurses/contract.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FieldRow, FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { PASSWORD_RULE, PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { PlacementSection } from './PlacementSection.tsx';
import { nurses } from './screens.ts';

export default function NewNursePage(): ReactElement {
  const { clinics } = useWorkspace().user;
  const back = useLinks().to(nurses);
  const form = useCallForm(createNurse, {
    values: {
      firstName: '',
      lastName: '',
      email: '',
      password: '',
      clinicIds: clinics.length === 1 ? clinics.map(({ id }) => id) : [],
      permissions: [...ROLES.nurse.initial],
    },
    onSaved: useFinish('Nurse added. They can sign in now.', back),
  });
  return (
    <Page>
      <FormFrame form={form} submitText="Save nurse" cancelTo={back}>
        <FormSection
          title="Nurse"
          lead="Tell them their first password yourself. They can change it once signed in."
        >
          <FieldRow>
            <TextField name="firstName" label="First name" isFirst />
            <TextField name="lastName" label="Last name" />
          </FieldRow>
          <TextField name="email" label="Email" type="email" />
          <PasswordField
            name="password"
            label="First password"
            autoComplete="new-password"
            help={PASSWORD_RULE}
          />
        </FormSection>
        <PlacementSection />
      </FormFrame>
    </Page>
  );
}
