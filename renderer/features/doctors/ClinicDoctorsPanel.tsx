import type { ReactElement } from 'react';
import { listOversightProducts } from '#shared/clinical-catalogue/contract.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { LISTS } from '#shared/constants.ts';
import {
  addEmrDoctors,
  type ClinicDoctor,
  getOversight,
  removeDirector,
  removeEmrDoctor,
  setOversight,
} from '#shared/doctors/contract.ts';
import { listPeople } from '#shared/people/contract.ts';
import { DUTY_LABELS } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickListField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { PersonPicker } from '../people/fields.tsx';
import { PersonLink } from '../people/PersonLink.tsx';

function OversightDialog({ clinicId, onClose }: DialogProps & { clinicId: string }): ReactElement {
  const form = useCallForm(setOversight, {
    values: { clinicId, doctorId: '' },
    onSaved: closing('Overseeing doctor saved', onClose),
  });
  return (
    <FormDialog form={form} title="Overseeing doctor" submitText="Save" onClose={onClose}>
      <p className="dialog-lead">
        They take the place of any other, and can see this clinic and its patients.
      </p>
      <PersonPicker name="doctorId" label="Doctor" userType="doctor" />
    </FormDialog>
  );
}

function OnCallDialog({ clinicId, onClose }: DialogProps & { clinicId: string }): ReactElement {
  const doctors = useCall(listPeople, { userType: 'doctor', filter: 'emrDoctor', limit: LISTS.maxPageSize });
  const form = useCallForm(addEmrDoctors, {
    values: { clinicId, userIds: [] },
    onSaved: closing('Put on call', onClose),
  });
  return (
    <FormDialog
      form={form}
      title="Put doctors on call"
      submitText="Put on call"
      isIncomplete={!doctors.data?.total}
      onClose={onClose}
    >
      <p className="dialog-lead">
        They join any who are on call already, and can see this clinic and its patients.
      </p>
      <Loaded query={doctors}>
        {({ items }) =>
          items.length === 0 ? (
            <p>There is no EMR doctor yet. Make one under “Kinds of duty” on a doctor's page.</p>
          ) : (
            <TickListField
              name="userIds"
              label="EMR doctors"
              options={items.map((doctor) => ({ value: doctor.id, label: fullName(doctor) }))}
            />
          )
        }
      </Loaded>
    </FormDialog>
  );
}

function AllowedProducts({
  clinicId,
  overseer,
}: {
  clinicId: string;
  overseer: string;
}): ReactElement | null {
  const { data } = useCall(listOversightProducts, { clinicId }, { enabled: useHolds('Patients') });
  if (!data) return null;
  return (
    <p className="panel-footer muted">
      {overseer} allows: {data.products.map(({ name }) => name).join(', ') || 'no product'}.
    </p>
  );
}

function EndDuties({
  clinicId,
  doctor: { id, name, duties },
}: {
  clinicId: string;
  doctor: ClinicDoctor;
}): ReactElement {
  const [managesStaff, isNetwork] = [useHolds('Staff'), useHolds('Network')];
  const shared = {
    size: 'small',
    done: 'Duty ended',
    warning: `${name} loses this duty, and any access that came only with it.`,
  } as const;
  return (
    <>
      {managesStaff && duties.includes('oversight') && (
        <CommandButton
          {...shared}
          text="End oversight"
          call={setOversight}
          input={{ clinicId, doctorId: null }}
        />
      )}
      {isNetwork && duties.includes('director') && (
        <CommandButton
          {...shared}
          text="End directorship"
          call={removeDirector}
          input={{ assignedClinicId: clinicId }}
        />
      )}
      {isNetwork && duties.includes('emr') && (
        <CommandButton
          {...shared}
          text="Take off call"
          call={removeEmrDoctor}
          input={{ clinicId, userId: id }}
        />
      )}
    </>
  );
}

export function ClinicDoctorsPanel({ clinic: { id: clinicId, closedAt } }: { clinic: Clinic }): ReactElement {
  const mayChoose = useHolds('Staff') && !closedAt;
  const isNetwork = useHolds('Network');
  const oversight = useCall(getOversight, { clinicId });
  const overseer = oversight.data?.overseer;
  return (
    <Panel
      title="Doctors"
      aside={
        mayChoose && (
          <div className="actions">
            {isNetwork && (
              <DialogButton
                size="small"
                text="Put on call"
                dialog={(props) => <OnCallDialog {...props} clinicId={clinicId} />}
              />
            )}
            <DialogButton
              size="small"
              text="Choose overseer"
              dialog={(props) => <OversightDialog {...props} clinicId={clinicId} />}
            />
          </div>
        )
      }
    >
      <Loaded query={oversight}>
        {({ doctors }) => (
          <Rows empty="No doctor is assigned to this clinic.">
            {doctors.map((doctor) => (
              <Row
                key={doctor.id}
                below={doctor.duties.map((duty) => DUTY_LABELS[duty]).join(', ')}
                aside={!closedAt && <EndDuties clinicId={clinicId} doctor={doctor} />}
              >
                <PersonLink id={doctor.id}>{doctor.name}</PersonLink>{' '}
                {!doctor.isRegistered && <Badge tone="danger">No current registration</Badge>}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {overseer && !closedAt && <AllowedProducts clinicId={clinicId} overseer={overseer.name} />}
    </Panel>
  );
}
