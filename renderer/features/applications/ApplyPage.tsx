import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { STATUS_PAGES } from '#shared/access/guards.ts';
import { ROLES } from '#shared/access/roles.ts';
import { Email } from '#shared/api/fields.ts';
import { APPLICATION_KINDS, apply, checkEmailAvailability } from '#shared/applications/contract.ts';
import { REGISTERS } from '#shared/credentials/rules.ts';
import { useCall } from '../../app/calls.ts';
import { useApp, useRegion } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FieldRow, Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import {
  DateField,
  NewPasswordFields,
  PASSWORD_RULE,
  PasswordField,
  TextField,
} from '../../ui/form/text-fields.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';
import { BLANK_CLINIC, ClinicFields } from '../clinics/ClinicFields.tsx';
import { BLANK_IDENTITY, IdentityFields } from '../people/fields.tsx';
import { ReferralField, useReferralCode } from '../referrals/ReferralField.tsx';
import { useAfterApplying } from './after-applying.ts';

const Kind = apply.input.shape.kind;
type Kind = (typeof Kind.options)[number];

/** Says so early, before the rest of a franchise's form is filled in for nothing. */
function AddressTaken(): ReactElement | null {
  const email = Email.safeParse(useWatch({ name: 'email' })).data;
  const { data } = useCall(checkEmailAvailability, { email: email ?? '' }, { enabled: email !== undefined });
  if (data?.isAvailable !== false) return null;
  return (
    <Callout className="form-problem" intent="warning" aria-live="polite" compact>
      This address already has an account or an application. <Link to="/login">Sign in</Link>, or use another.
    </Callout>
  );
}

function ApplyForm({ kind }: { kind: Kind }): ReactElement {
  const { region, name } = useApp().installation;
  const { label, role, hasBusiness, hasClinic } = APPLICATION_KINDS[kind];
  const { taxNumberName } = useRegion();
  const form = useCallForm(apply, {
    values: {
      ...BLANK_IDENTITY,
      kind,
      password: '',
      confirmPassword: '',
      clinic: hasClinic ? BLANK_CLINIC : null,
      referralCode: useReferralCode(),
    },
    onSaved: useAfterApplying(kind === 'clinic'),
  });
  return (
    <EntrancePage title={`Register as a ${label.toLowerCase()}`} lead={`Apply to join ${name}.`}>
      <Form form={form}>
        <UnsavedGuard />
        <IdentityFields />
        {kind === 'franchise' && <AddressTaken />}
        <TextField name="phone" label="Your phone" type="tel" isOptional />
        {ROLES[role].isPractitioner && (
          <FieldRow>
            <TextField name="registrationNumber" label={REGISTERS[region].numberName} />
            <DateField name="registrationExpiresOn" label="Registered until" />
          </FieldRow>
        )}
        {hasBusiness && (
          <FieldRow>
            <TextField name="businessName" label="Business name" />
            <TextField name="taxNumber" label={taxNumberName} isOptional />
          </FieldRow>
        )}
        {hasClinic && <ClinicFields region={region} within="clinic." />}
        {kind === 'doctorClinic' ? (
          <PasswordField name="password" label="Password" autoComplete="new-password" help={PASSWORD_RULE} />
        ) : (
          <NewPasswordFields />
        )}
        <ReferralField />
        <FormProblem />
        <SubmitButton text="Apply" fill />
      </Form>
      <BackToSignIn />
    </EntrancePage>
  );
}

export default function ApplyPage(): ReactElement {
  const named = useLocation().pathname.toLowerCase().split('/')[2]?.replace('-', '');
  const kind = Kind.options.find((each) => each.toLowerCase() === named);
  const { acceptsApplications } = useApp().installation;
  return kind && acceptsApplications ? (
    <ApplyForm key={kind} kind={kind} />
  ) : (
    <Navigate to={STATUS_PAGES.comingSoon} replace />
  );
}
