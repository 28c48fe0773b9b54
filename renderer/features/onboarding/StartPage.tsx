import type { ReactElement } from 'react';
import { Link, Navigate, useNavigate } from 'react-router-dom';
import { STATUS_PAGES } from '#shared/access/guards.ts';
import { startOnboarding } from '#shared/onboarding/contract.ts';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';
import { BLANK_IDENTITY, IdentityFields } from '../people/fields.tsx';
import { ReferralField, useReferralCode } from '../referrals/ReferralField.tsx';

export default function StartPage(): ReactElement {
  const navigate = useNavigate();
  const form = useCallForm(startOnboarding, {
    values: { ...BLANK_IDENTITY, businessName: '', referralCode: useReferralCode() },
    onSaved: (answer) => navigate('/success', { state: answer }),
  });
  if (!useApp().installation.acceptsApplications) return <Navigate to={STATUS_PAGES.comingSoon} replace />;
  return (
    <EntrancePage
      title="Register your business"
      lead="We email you a link to three short steps. You can stop and come back to them."
    >
      <Form form={form}>
        <TextField name="businessName" label="Business name" isFirst />
        <IdentityFields />
        <ReferralField />
        <FormProblem />
        <SubmitButton text="Email me the link" fill />
      </Form>
      <BackToSignIn>
        <Link to="/success">I have lost my link</Link>
      </BackToSignIn>
    </EntrancePage>
  );
}
