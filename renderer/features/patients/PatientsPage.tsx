import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { type ListedPatient, patientsCsv, searchPatients } from '#shared/patients/contract.ts';
import { reportsSomething } from '#shared/patients/patient.ts';
import { formatDate, formatShortDate } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DialogButton } from '../../ui/buttons.tsx';
import { ClinicFilter } from '../../ui/list/ClinicFilter.tsx';
import { type Column, TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { NewPatientDialog } from './PatientDialogs.tsx';
import { importPatients, patient as patientScreen } from './screens.ts';

export default function PatientsPage(): ReactElement {
  const { user, clinic } = useWorkspace();
  const links = useLinks();
  const navigate = useNavigate();
  const list = useList(searchPatients);
  const pathOf = ({ id }: { id: string }): string => links.to(patientScreen, { patientId: id });

  const clinicColumn: Column<ListedPatient> = { title: 'Clinic', cell: ({ clinicName }) => clinicName };
  const actions = clinic && (
    <>
      <ScreenButton screen={importPatients} icon="import" text="Import" />
      <DialogButton
        intent="primary"
        icon="new-person"
        text="New patient"
        dialog={(props) => (
          <NewPatientDialog
            {...props}
            name={list.input.search}
            onRegistered={(patient) => navigate(pathOf(patient))}
          />
        )}
      />
    </>
  );
  return (
    <Page lead="Search by name, phone or date of birth." actions={actions}>
      <ListFrame
        {...list}
        noun="patients"
        csv={patientsCsv}
        filters={<ClinicFilter value={list.input.clinicId} onChange={list.onChange} />}
        columns={[
          {
            title: 'Patient',
            sort: 'name',
            cell: (patient) => (
              <div className="wrapping">
                <Link to={pathOf(patient)}>{fullName(patient)}</Link>
                {reportsSomething(patient.allergies) && <Badge tone="danger">Allergies</Badge>}
              </div>
            ),
          },
          { title: 'Born', sort: 'birthDate', cell: ({ birthDate }) => formatDate(birthDate) },
          { title: 'Contact', cell: ({ phone, email }) => <TwoLines below={email}>{phone}</TwoLines> },
          ...(user.clinics.length > 1 ? [clinicColumn] : []),
          {
            title: 'Last visit',
            cell: ({ lastTreatedOn }) => (lastTreatedOn ? formatShortDate(lastTreatedOn) : 'None yet'),
          },
        ]}
        empty={{
          icon: 'people',
          title: 'No patients yet',
          description: clinic
            ? 'Register one, or import them from another system.'
            : 'Each belongs to a clinic, and you have none yet.',
        }}
      />
    </Page>
  );
}
