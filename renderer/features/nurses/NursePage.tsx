import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { getNurse, type Nurse, resetNursePassword, updateNurse } from '#shared/nurses/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useParameter } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FieldRow, FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PASSWORD_RULE, PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';
import { PlacementSection } from './PlacementSection.tsx';
import { nurses } from './screens.ts';

function NewPasswordDialog({ nurse, onClose }: { nurse: Nurse; onClose: () => void }): ReactElement {
  const form = useCallForm(resetNursePassword, {
    values: { id: nurse.id, password: '' },
    onSaved() {
      toast.success('Password changed');
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="Give a new password" submitText="Change password" onClose={onClose}>
      <p className="dialog-lead">
        {fullName(nurse)} will be signed out everywhere, and their old password will stop working.
      </p>
      <PasswordField name="password" label="New password" autoComplete="new-password" help={PASSWORD_RULE} />
    </FormDialog>
  );
}

function NurseForm({ nurse }: { nurse: Nurse }): ReactElement {
  const back = useLinks().to(nurses);
  const [isResetting, setIsResetting] = useState(false);
  const form = useCallForm(updateNurse, {
    values: { ...nurse, clinicIds: nurse.clinics.map(({ id }) => id) },
    onSaved: useFinish('Nurse saved', back),
  });
  return (
    <Page
      title={fullName(nurse)}
      lead={nurse.email}
      actions={<Button icon="key" text="Give a new password" onClick={() => setIsResetting(true)} />}
    >
      <FormFrame form={form} submitText="Save nurse" cancelTo={back}>
        <FormSection title="Name" lead="Drug book entries keep the name that they were made under.">
          <FieldRow>
            <TextField name="firstName" label="First name" />
            <TextField name="lastName" label="Last name" />
          </FieldRow>
        </FormSection>
        <PlacementSection />
      </FormFrame>
      {isResetting && <NewPasswordDialog nurse={nurse} onClose={() => setIsResetting(false)} />}
    </Page>
  );
}

export default function NursePage(): ReactElement {
  return (
    <RecordPage query={useCall(getNurse, { id: useParameter('nurseId') })}>
      {(nurse) => <NurseForm nurse={nurse} />}
    </RecordPage>
  );
}
