import { Button } from '@blueprintjs/core';
import { type BaseSyntheticEvent, type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { setUp } from '#shared/installation/contract.ts';
import { addressOf } from '#shared/patients/patient.ts';
import { platform } from '../../app/platform/index.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Steps } from '../../ui/Steps.tsx';
import type { NewRecoveryCode } from '../auth/RecoveryCodePage.tsx';
import { BLANK_CLINIC } from '../clinics/ClinicFields.tsx';
import { AccountStep, BusinessStep, ClinicStep } from './setup-steps.tsx';

const STEPS = [
  {
    title: 'Your account',
    lead: 'You will be the super admin, who can see and do everything.',
    sections: ['admin'],
    Fields: AccountStep,
  },
  {
    title: 'Your first clinic',
    lead: 'You can add more later.',
    sections: ['region', 'clinic'],
    Fields: ClinicStep,
  },
  {
    title: 'Your business',
    lead: 'Its invoices and receipts carry these. Change whatever differs from the clinic.',
    sections: ['seller', 'organization'],
    Fields: BusinessStep,
  },
] as const;

export function SetupWizard({
  setupCode,
  onDone,
}: {
  setupCode: string;
  onDone: (done: NewRecoveryCode) => void;
}): ReactElement {
  const [at, setAt] = useState(0);
  const form = useCallForm(setUp, {
    values: {
      setupCode,
      admin: { firstName: '', lastName: '', email: '', password: '', confirmPassword: '' },
      alsoTreats: false,
      isSinglePractice: false,
      region: 'AU',
      seller: {
        name: '',
        taxNumber: '',
        address: '',
        email: '',
        paymentTermsDays: 14,
        paymentInstructions: '',
      },
      clinic: BLANK_CLINIC,
    },
    onSaved: ({ recoveryCode }, { admin }) =>
      onDone({ recoveryCode, email: admin.email, password: admin.password }),
  });
  const { control, getValues, setValue, trigger } = form.methods;
  const [region, isSinglePractice = false] = useWatch({ control, name: ['region', 'isSinglePractice'] });
  const step = STEPS[at] ?? STEPS[0];
  const isLast = at === STEPS.length - 1;

  function suggestBusiness(): void {
    const { admin, clinic, seller } = getValues();
    setValue('seller', {
      ...seller,
      name: seller.name || clinic.name,
      address: seller.address || addressOf(clinic),
      email: seller.email || admin.email,
    });
  }

  async function advance(event: BaseSyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!(await trigger(step.sections, { shouldFocus: true }))) return;
    if (step.Fields === ClinicStep) suggestBusiness();
    setAt(at + 1);
  }

  return (
    <EntrancePage
      title={step.title}
      lead={step.lead}
      aside={<Steps titles={STEPS.map(({ title }) => title)} at={at} />}
    >
      <Form form={form} onSubmit={isLast ? undefined : (event) => void advance(event)}>
        <UnsavedGuard />
        <step.Fields region={region} isSinglePractice={isSinglePractice} />
        <FormProblem />
        <div className="actions">
          {at > 0 && <Button text="Back" onClick={() => setAt(at - 1)} />}
          {at === 0 && platform.servers && <LinkButton to="/welcome" text="Back" />}
          <span className="spacer" />
          <SubmitButton text={isLast ? 'Finish set-up' : 'Continue'} />
        </div>
      </Form>
    </EntrancePage>
  );
}
