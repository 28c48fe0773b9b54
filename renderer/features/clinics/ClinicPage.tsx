import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router-dom';
import { type Clinic, createClinic, getClinic, updateClinic } from '#shared/clinics/contract.ts';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { BLANK_CLINIC, ClinicFields } from './ClinicFields.tsx';
import { clinics } from './screens.ts';

function OrganizationPicker(): ReactElement {
  const [search, setSearch] = useState('');
  const matches = useCall(listOrganizations, { search }, { keepPrevious: true });
  return (
    <PickerField
      name="organizationId"
      label="Organisation"
      matches={matches}
      onSearch={setSearch}
      describe={(organization) => organization}
    />
  );
}

function ClinicForm({ clinic }: { clinic?: Clinic }): ReactElement {
  const { region } = useApp().installation;
  const back = useLinks().to(clinics);
  const form = useCallForm<Partial<Clinic>, unknown>(clinic ? updateClinic : createClinic, {
    values: clinic ?? { ...BLANK_CLINIC, organizationId: '' },
    onSaved: useFinish('Clinic saved', back),
  });
  return (
    <Page title={clinic?.name} lead={clinic?.organizationName}>
      <FormFrame form={form} submitText="Save clinic" cancelTo={back}>
        <FormSection
          title="Clinic"
          lead="Orders are delivered to this address. The time zone decides which day an entry belongs to."
        >
          {!clinic && <OrganizationPicker />}
          <ClinicFields region={region} />
        </FormSection>
        <FormSection title="Drug book">
          <TickField
            name="requiresWitness"
            label="A discard needs a witness"
            help="Switch this off only for a sole practitioner. Each discard then says that it had none."
          />
        </FormSection>
      </FormFrame>
    </Page>
  );
}

export default function ClinicPage(): ReactElement {
  const { clinicId: id = '' } = useParams();
  const query = useCall(getClinic, { id }, { enabled: id !== '' });
  return id ? (
    <RecordPage query={query}>{(clinic) => <ClinicForm clinic={clinic} />}</RecordPage>
  ) : (
    <ClinicForm />
  );
}
