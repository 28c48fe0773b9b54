import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import {
  createOrganization,
  getOrganization,
  type Organization,
  updateOrganization,
} from '#shared/organizations/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { clinics } from '../clinics/screens.ts';
import { organizations } from './screens.ts';

function OrganizationForm({ organization }: { organization?: Organization }): ReactElement {
  const links = useLinks();
  const back = links.to(organizations);
  const form = useCallForm(organization ? updateOrganization : createOrganization, {
    values: organization ?? { name: '' },
    onSaved: useFinish('Organisation saved', back),
  });
  const itsClinics = organization && (
    <LinkButton
      to={links.to(clinics, { organizationId: organization.id })}
      icon="office"
      text={countOf(organization.clinicCount, 'clinic')}
    />
  );

  return (
    <Page title={organization?.name} actions={itsClinics}>
      <FormFrame form={form} submitText="Save organisation" cancelTo={back}>
        <FormSection title="Organisation" lead="Invoices for its clinics are made out to this name.">
          <TextField name="name" label="Name" isFirst />
        </FormSection>
      </FormFrame>
    </Page>
  );
}

export default function OrganizationPage(): ReactElement {
  const { organizationId: id = '' } = useParams();
  const query = useCall(getOrganization, { id }, { enabled: id !== '' });
  return id ? (
    <RecordPage query={query}>
      {(organization) => <OrganizationForm organization={organization} />}
    </RecordPage>
  ) : (
    <OrganizationForm />
  );
}
