import type { ReactElement } from 'react';
import { assignDirector, listSupervised, setDoctorRoles, setEmrClinics } from '#shared/doctors/contract.ts';
import type { Duty, Person } from '#shared/people/person.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { ClinicsField } from '../people/fields.tsx';

type Props = DialogProps & { doctor: Person };

const clinicsWith = ({ posts }: Person, duty: Duty): { id: string; name: string }[] =>
  posts.flatMap(({ clinics }) => clinics.filter(({ duties }) => duties.includes(duty)));

function KindsDialog({ doctor, onClose }: Props): ReactElement {
  const { id: doctorId, isMedicalDirector, isEmrDoctor } = doctor;
  const form = useCallForm(setDoctorRoles, {
    values: { doctorId, isMedicalDirector, isEmrDoctor },
    onSaved: closing('Saved', onClose),
  });
  return (
    <FormDialog form={form} title="Kinds of duty" submitText="Save" onClose={onClose}>
      <p className="dialog-lead">Switching one off ends every such duty, and any access that came with it.</p>
      <TickField
        name="isMedicalDirector"
        label="Medical director"
        help="Can be made answerable for a clinic's medical practice."
      />
      <TickField name="isEmrDoctor" label="EMR doctor" help="Can be put on call for clinics." />
    </FormDialog>
  );
}

function DirectDialog({ doctor, onClose }: Props): ReactElement {
  const directed = new Set(clinicsWith(doctor, 'director').map(({ id }) => id));
  const others = useWorkspace().user.clinics.filter(({ id }) => !directed.has(id));
  const form = useCallForm(assignDirector, {
    values: { doctorId: doctor.id, clinicIds: [] },
    onSaved: closing('Clinics saved', onClose),
  });
  return (
    <FormDialog form={form} title="Direct more clinics" submitText="Save clinics" onClose={onClose}>
      <p className="dialog-lead">They take the place of any director that these clinics have.</p>
      <ClinicsField label="Directs" clinics={others} />
    </FormDialog>
  );
}

function OnCallDialog({ doctor, onClose }: Props): ReactElement {
  const clinicIds = clinicsWith(doctor, 'emr').map(({ id }) => id);
  const form = useCallForm(setEmrClinics, {
    values: { userId: doctor.id, clinicIds },
    onSaved: closing('Clinics saved', onClose),
  });
  return (
    <FormDialog form={form} title="On call" submitText="Save clinics" onClose={onClose}>
      <ClinicsField label="On call for" />
    </FormDialog>
  );
}

export function DutiesPanel({ doctor }: { doctor: Person }): ReactElement {
  const nurses = useCall(listSupervised, { doctorId: doctor.id }).data?.nurses ?? [];
  const names = (duty: Duty): string =>
    clinicsWith(doctor, duty)
      .map(({ name }) => name)
      .join('\n');
  return (
    <Panel title="Duties">
      <Facts
        facts={{
          Oversees: names('oversight') || 'No clinic',
          Directs: doctor.isMedicalDirector && (names('director') || 'No clinic'),
          'On call for': doctor.isEmrDoctor && (names('emr') || 'No clinic'),
          Supervises: nurses.map(({ name }) => name).join('\n'),
        }}
      />
      {useHolds('Network') && (
        <div className="panel-footer wrapping">
          <DialogButton
            size="small"
            text="Kinds of duty"
            dialog={(props) => <KindsDialog {...props} doctor={doctor} />}
          />
          {doctor.isMedicalDirector && (
            <DialogButton
              size="small"
              text="Direct more clinics"
              dialog={(props) => <DirectDialog {...props} doctor={doctor} />}
            />
          )}
          {doctor.isEmrDoctor && (
            <DialogButton
              size="small"
              text="On call"
              dialog={(props) => <OnCallDialog {...props} doctor={doctor} />}
            />
          )}
        </div>
      )}
    </Panel>
  );
}
