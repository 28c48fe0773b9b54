import type { ReactElement, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { type Clinic, listClinics, updateClinic } from '#shared/clinics/contract.ts';
import { LISTS } from '#shared/constants.ts';
import {
  getOrganization,
  type Organization,
  OrganizationDetails,
  updateOrganization,
} from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { type CallForm, useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { toast } from '../../ui/toast.ts';
import { SignedInLinks } from '../auth/entrance-links.tsx';
import { OrganizationFields } from '../organizations/fields.tsx';
import { ClinicFields } from './ClinicFields.tsx';

const onSaved = (): void => toast.success('Details saved');

const completeOrganization = {
  ...updateOrganization,
  input: updateOrganization.input.extend({ address: OrganizationDetails.shape.address.unwrap().min(1) }),
};

function Completing<Values extends FieldValues>({
  form,
  children,
}: {
  form: CallForm<Values>;
  children: ReactNode;
}): ReactElement {
  return (
    <Form form={form}>
      {children}
      <FormProblem />
      <SubmitButton text="Save and continue" fill />
    </Form>
  );
}

function BusinessForm({ organization }: { organization: Organization }): ReactElement {
  return (
    <Completing form={useCallForm(completeOrganization, { values: organization, onSaved })}>
      <OrganizationFields />
    </Completing>
  );
}

function ClinicForm({ clinic }: { clinic: Clinic }): ReactElement {
  return (
    <Completing form={useCallForm(updateClinic, { values: clinic, onSaved })}>
      <ClinicFields region={useApp().installation.region} />
    </Completing>
  );
}

function Business({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useCall(getOrganization, { id })}>
      {(organization) => <BusinessForm organization={organization} />}
    </Loaded>
  );
}

function NextClinic(): ReactElement {
  return (
    <Loaded query={useCall(listClinics, { limit: LISTS.maxPageSize })}>
      {({ items }) => {
        const clinic = items.find(({ street }) => street === '');
        return <div>{clinic && <ClinicForm key={clinic.id} clinic={clinic} />}</div>;
      }}
    </Loaded>
  );
}

export default function CompleteProfilePage(): ReactElement {
  const { user } = useApp();
  const organizationId = user?.organizations[0]?._id;
  if (!user || user.hold || user.isProfileCompleted || !organizationId) return <Navigate to="/" replace />;
  const isBusiness = ROLES[user.userType].reach === 'organization';
  return (
    <EntrancePage
      title="Complete your profile"
      lead={
        isBusiness
          ? 'We need your business details before you begin.'
          : "We need your clinic's address, so that orders can reach it."
      }
    >
      {isBusiness ? <Business id={organizationId} /> : <NextClinic />}
      <SignedInLinks maySwitch={user.workspaces.length > 1} />
    </EntrancePage>
  );
}
