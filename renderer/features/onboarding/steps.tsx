import { Button } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { type FieldValues, useWatch } from 'react-hook-form';
import {
  type Onboarding,
  saveBusinessStep,
  saveClinicStep,
  saveOnboardingBank,
  saveSignInStep,
} from '#shared/onboarding/contract.ts';
import { useApp, useRegion } from '../../app/session.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { type CallForm, useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow, Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { NewPasswordFields, TextField } from '../../ui/form/text-fields.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { AgreementText } from '../account/AgreementText.tsx';
import { BankFields, BLANK_ACCOUNT } from '../banking/BankPanel.tsx';
import { BLANK_CLINIC, ClinicFields } from '../clinics/ClinicFields.tsx';
import { NameFields } from '../people/fields.tsx';

export interface StepProps {
  token: string;
  onboarding: Onboarding;
  onSaved: () => unknown;
  onBack: () => void;
}

interface FrameProps<Values extends FieldValues> {
  form: CallForm<Values>;
  submitText?: string;
  isIncomplete?: boolean;
  onBack?: () => void;
  children: ReactNode;
}

function StepForm<Values extends FieldValues>({
  form,
  submitText = 'Save and continue',
  isIncomplete,
  onBack,
  children,
}: FrameProps<Values>): ReactElement {
  return (
    <Form form={form}>
      <UnsavedGuard />
      {children}
      <FormProblem />
      <div className="actions">
        {onBack && <Button text="Back" onClick={onBack} />}
        <span className="spacer" />
        <SubmitButton text={submitText} disabled={isIncomplete} />
      </div>
    </Form>
  );
}

export function BusinessStep({ token, onboarding, onSaved }: StepProps): ReactElement {
  return (
    <StepForm form={useCallForm(saveBusinessStep, { values: { ...onboarding, token }, onSaved })}>
      <NameFields />
      <TextField name="businessName" label="Business name" />
      <FieldRow>
        <TextField name="phone" label="Phone" type="tel" />
        <TextField name="taxNumber" label={useRegion().taxNumberName} isOptional />
      </FieldRow>
    </StepForm>
  );
}

function BankDialog({ token, onClose }: DialogProps & { token: string }): ReactElement {
  const form = useCallForm(saveOnboardingBank, {
    values: { ...BLANK_ACCOUNT, token },
    onSaved: closing('Bank account saved', onClose),
  });
  return (
    <FormDialog form={form} title="Bank account" submitText="Save account" onClose={onClose}>
      <BankFields />
    </FormDialog>
  );
}

export function ClinicStep({
  token,
  onboarding: { clinic, bankAccount },
  onSaved,
  onBack,
}: StepProps): ReactElement {
  return (
    <StepForm
      form={useCallForm(saveClinicStep, { values: { ...(clinic ?? BLANK_CLINIC), token }, onSaved })}
      onBack={onBack}
    >
      <ClinicFields region={useApp().installation.region} />
      <p className="dialog-lead wrapping">
        <DialogButton
          size="small"
          text={bankAccount ? 'Change bank account' : 'Add bank account'}
          dialog={(props) => <BankDialog {...props} token={token} />}
        />
        {bankAccount ? `Ending in ${bankAccount.ending}` : 'This can wait until later.'}
      </p>
    </StepForm>
  );
}

export function SignInStep({ token, onboarding: { agreement }, onSaved, onBack }: StepProps): ReactElement {
  const form = useCallForm(saveSignInStep, {
    values: { token, password: '', confirmPassword: '', agreementId: null },
    onSaved,
  });
  const accepted = useWatch({ control: form.methods.control, name: 'agreementId' });
  return (
    <StepForm
      form={form}
      submitText="Finish"
      isIncomplete={agreement !== null && accepted !== agreement.id}
      onBack={onBack}
    >
      <NewPasswordFields />
      {agreement && (
        <>
          <AgreementText text={agreement.text} />
          <Tick
            label="I accept this agreement for the business"
            checked={accepted === agreement.id}
            onChange={(isOn) => form.methods.setValue('agreementId', isOn ? agreement.id : null)}
          />
        </>
      )}
    </StepForm>
  );
}
