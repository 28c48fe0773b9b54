/** The fields of each page of the set-up wizard. */
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Region, REGIONS } from '#shared/values/regions.ts';
import { SelectField, Tick, TickField } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { PASSWORD_RULE, PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { ClinicFields } from '../clinics/ClinicFields.tsx';
import { PaymentTermsFields, SellerFields } from './SellerFields.tsx';

const REGION_OPTIONS = Region.options.map((value) => {
  const { name, currency, taxName } = REGIONS[value];
  return { value, label: `${name} (${currency}, ${taxName})` };
});

export interface StepProps {
  region: Region;
  isSinglePractice: boolean;
}

export function AccountStep(): ReactElement {
  return (
    <>
      <FieldRow>
        <TextField name="admin.firstName" label="First name" isFirst />
        <TextField name="admin.lastName" label="Last name" />
      </FieldRow>
      <TextField name="admin.email" label="Email" type="email" autoComplete="username" />
      <PasswordField
        name="admin.password"
        label="Password"
        autoComplete="new-password"
        help={PASSWORD_RULE}
      />
      <PasswordField name="admin.confirmPassword" label="Confirm password" autoComplete="new-password" />
      <TickField
        name="alsoTreats"
        label="I also treat patients"
        help="Adds a doctor's workspace at your first clinic, under the same sign-in."
      />
    </>
  );
}

export function ClinicStep({ region }: StepProps): ReactElement {
  const { setValue } = useFormContext();
  return (
    <>
      <SelectField
        name="region"
        label="Region"
        options={REGION_OPTIONS}
        help="This cannot be changed later."
      />
      <ClinicFields region={region} within="clinic." asksTaxRate />
      <TickField
        name="isSinglePractice"
        label="This is a single practice, not a network"
        help="The wholesale shop and the monthly billing of clinics start switched off."
      />
      <Tick
        label="I work alone"
        help="A discard then needs no witness, and the drug book says so."
        checked={useWatch({ name: 'clinic.requiresWitness' }) === false}
        onChange={(isAlone) => setValue('clinic.requiresWitness', !isAlone)}
      />
    </>
  );
}

export function BusinessStep({ region, isSinglePractice }: StepProps): ReactElement {
  const { setValue } = useFormContext();
  const hasOtherOwner = useWatch({ name: 'organization' }) !== undefined;
  return (
    <>
      <SellerFields region={region} />
      {!isSinglePractice && <PaymentTermsFields />}
      <Tick
        label="Another business owns the clinic"
        checked={hasOtherOwner}
        onChange={(isOther) => setValue('organization', isOther ? { name: '' } : undefined)}
      />
      {hasOtherOwner && <TextField name="organization.name" label="Organisation name" isFirst />}
    </>
  );
}
