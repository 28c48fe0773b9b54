import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import type { Named } from '#shared/api/fields.ts';
import { createClinic } from '#shared/clinics/contract.ts';
import { getOrganization } from '#shared/organizations/contract.ts';
import { getPerson } from '#shared/people/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useHolds, useLinks, useOwnOrganizationId } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { OwningOrganizationPicker } from '../organizations/fields.tsx';
import { BLANK_CLINIC, ClinicFields } from './ClinicFields.tsx';
import { ClinicSwitches } from './ClinicSwitches.tsx';
import { clinics } from './screens.ts';
import { useSuburbs } from './suburbs.ts';

function ClinicForm({ organization, holder }: { organization?: Named | null; holder?: Named }): ReactElement {
  const back = useLinks().to(clinics);
  const form = useCallForm(createClinic, {
    values: { ...BLANK_CLINIC, organizationId: organization?.id ?? '', accountHolderId: holder?.id },
    onSaved: useFinish('Clinic saved', back),
  });
  return (
    <Page
      lead={[organization && `For ${organization.name}.`, holder && `${holder.name} holds its account.`]
        .filter(Boolean)
        .join(' ')}
    >
      <FormFrame form={form} submitText="Save clinic" cancelTo={back}>
        <FormSection
          title="Clinic"
          lead="Orders are delivered to this address. The time zone decides which day an entry belongs to."
        >
          {!organization && <OwningOrganizationPicker />}
          <ClinicFields
            suburbs={useSuburbs()}
            region={useApp().installation.region}
            asksTaxRate={useHolds('Network')}
          />
        </FormSection>
        <ClinicSwitches />
      </FormFrame>
    </Page>
  );
}

function ForHolder({ id }: { id: string }): ReactElement {
  return (
    <RecordPage query={useCall(getPerson, { id })}>
      {(person) => (
        <ClinicForm
          organization={person.posts.find((post) => post.organization)?.organization}
          holder={{ id, name: fullName(person) }}
        />
      )}
    </RecordPage>
  );
}

function ForOrganization({ id }: { id: string }): ReactElement {
  return (
    <RecordPage query={useCall(getOrganization, { id })}>
      {(organization) => <ClinicForm organization={organization} />}
    </RecordPage>
  );
}

export default function NewClinicPage(): ReactElement {
  const { doctorClinicId, organizationId, franchiseId } = useParams();
  const asked = useSearchParams()[0].get('organizationId');
  const own = useOwnOrganizationId();
  const id = own ?? organizationId ?? franchiseId ?? asked;
  if (doctorClinicId) return <ForHolder id={doctorClinicId} />;
  return id ? <ForOrganization id={id} /> : <ClinicForm />;
}
