import { Callout, FormGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import {
  type Appointment,
  bookAppointment,
  cancelAppointment,
  checkInWalkIn,
  listPractitioners,
  listToday,
  moveAppointment,
  type Slot,
} from '#shared/appointments/contract.ts';
import { getCatalogueChoices } from '#shared/clinical-catalogue/contract.ts';
import { TREATING } from '#shared/constants.ts';
import type { Patient } from '#shared/patients/patient.ts';
import { dateIn, formatTime, weekdayOf } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { namedOptions, SelectField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { WholeNumberField } from '../../ui/form/number-fields.tsx';
import { InstantField, ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { PatientPicker } from '../patients/PatientPicker.tsx';
import { visit } from '../visits/screens.ts';

interface Props extends DialogProps {
  clinic: { id: string; timeZone: string };
  /** Left out, one is chosen from the selected clinic's. */
  patient?: Patient;
}

function PractitionerField({ clinicId, none }: { clinicId: string; none?: string }): ReactElement {
  const practitioners = useCall(listPractitioners, { clinicId }).data?.practitioners;
  const help = practitioners?.length === 0 && 'This clinic has no nurse or doctor yet. Add one under Staff.';
  return (
    <SelectField
      name="practitionerId"
      label="With"
      options={namedOptions(practitioners)}
      none={none}
      help={help || undefined}
    />
  );
}

function TypeField({
  none = 'Not decided',
  onMinutes,
}: {
  none?: string;
  onMinutes?: (minutes: number) => void;
}): ReactElement {
  const hasPatient = Boolean(useFormContext().formState.defaultValues?.patientId);
  const types = useCall(getCatalogueChoices, {}).data?.types ?? [];
  const onChosen = (id: string): void =>
    types.filter((type) => type.id === id).forEach(({ minutes }) => onMinutes?.(minutes));
  return (
    <SelectField
      name="treatmentTypeId"
      label="For"
      options={namedOptions(types)}
      none={none}
      isFirst={hasPatient}
      onChosen={onChosen}
    />
  );
}

/** A clinic may see someone after hours, so this only warns. */
function HoursWarning({ clinic: { id, timeZone } }: Pick<Props, 'clinic'>): ReactElement | null {
  const hours = useCall(listPractitioners, { clinicId: id }).data?.hours ?? [];
  const startsAt = useWatch<Slot, 'startsAt'>({ name: 'startsAt' });
  if (!startsAt || hours.length === 0) return null;
  const time = formatTime(startsAt, timeZone);
  const open = hours.find(({ weekday }) => weekday === weekdayOf(dateIn(startsAt, timeZone)));
  if (open && time >= open.opens && time < open.closes) return null;
  return (
    <FormGroup>
      <Callout intent="warning" role="alert" compact>
        {open
          ? `That day the clinic is open from ${open.opens} to ${open.closes}.`
          : 'The clinic is closed that day.'}
      </Callout>
    </FormGroup>
  );
}

function SlotFields({ clinic }: Pick<Props, 'clinic'>): ReactElement {
  const { setValue } = useFormContext<Slot>();
  // The box keeps its own text, so it starts afresh when a type gives it another length.
  const [timesSet, setTimesSet] = useState(0);
  function setMinutes(minutes: number): void {
    setValue('minutes', minutes);
    setTimesSet(timesSet + 1);
  }
  return (
    <>
      <FieldRow>
        <TypeField onMinutes={setMinutes} />
        <PractitionerField clinicId={clinic.id} />
      </FieldRow>
      <FieldRow>
        <InstantField
          name="startsAt"
          label="Starts"
          timeZone={clinic.timeZone}
          help="On the clinic's clock."
        />
        <WholeNumberField key={timesSet} name="minutes" label="Length" suffix="minutes" />
      </FieldRow>
      <HoursWarning clinic={clinic} />
      <ParagraphField name="note" label="Note" rows={2} isOptional />
    </>
  );
}

export function BookDialog({
  clinic,
  patient,
  slot,
  onClose,
}: Props & { slot?: Partial<Slot> }): ReactElement {
  const form = useCallForm(bookAppointment, {
    values: {
      patientId: patient?.id ?? '',
      treatmentTypeId: null,
      practitionerId: '',
      startsAt: '',
      minutes: TREATING.usualMinutes,
      note: '',
      ...slot,
    },
    onSaved: closing('Appointment booked', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={patient ? `Book ${fullName(patient)}` : 'Book an appointment'}
      submitText="Book"
      onClose={onClose}
    >
      {!patient && <PatientPicker />}
      <SlotFields clinic={clinic} />
    </FormDialog>
  );
}

export function MoveDialog({
  clinic,
  appointment,
  slot,
  onClose,
}: Omit<Props, 'patient'> & { appointment: Appointment; slot?: Partial<Slot> }): ReactElement {
  const form = useCallForm(moveAppointment, {
    values: { ...appointment, practitionerId: appointment.practitionerId ?? '', ...slot },
    onSaved: closing('Appointment moved', onClose),
  });
  return (
    <FormDialog form={form} title={`Move ${appointment.patientName}`} submitText="Move" onClose={onClose}>
      <SlotFields clinic={clinic} />
    </FormDialog>
  );
}

export function CancelDialog({
  appointment: { id, patientName, status },
  onClose,
}: DialogProps & { appointment: Appointment }): ReactElement {
  const form = useCallForm(cancelAppointment, {
    values: { id, reason: '' },
    onSaved: closing('Cancelled', onClose),
  });
  const noun = status === 'booked' ? 'appointment' : 'visit';
  return (
    <FormDialog
      form={form}
      title={`Cancel ${patientName}'s ${noun}`}
      submitText={`Cancel ${noun}`}
      dismissText="Keep it"
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        {status === 'booked'
          ? 'Its time becomes free. A patient who has had a reminder is told by email.'
          : 'Nothing goes in the drug book, and a script request is withdrawn. If anything was given, complete the visit instead.'}
      </p>
      <TextField
        name="reason"
        label="Reason"
        suggestions={['Patient cancelled', 'Did not attend', 'Clinic cancelled']}
        isFirst
      />
    </FormDialog>
  );
}

/** A patient who is booked today is checked in for that booking, which keeps its practitioner. */
function ArrivalFields({ clinic }: Pick<Props, 'clinic'>): ReactElement {
  const chosenId = useWatch<{ patientId: string }, 'patientId'>({ name: 'patientId' });
  const booking = useCall(listToday, { clinicId: clinic.id }).data?.visits.find(
    ({ patientId, status }) => patientId === chosenId && status === 'booked',
  );
  return (
    <>
      {booking && (
        <FormGroup>
          <Callout intent="primary" aria-live="polite" compact>
            Booked today at {formatTime(booking.startsAt, clinic.timeZone)} with {booking.practitionerName}.
            This checks them in for it.
          </Callout>
        </FormGroup>
      )}
      <FieldRow>
        <TypeField none={booking?.typeName ? `${booking.typeName}, as booked` : undefined} />
        {!booking && <PractitionerField clinicId={clinic.id} none="Whoever is free" />}
      </FieldRow>
    </>
  );
}

export function WalkInDialog({ clinic, patient, onClose }: Props): ReactElement {
  const { user } = useWorkspace();
  const links = useLinks();
  const navigate = useNavigate();
  const form = useCallForm(checkInWalkIn, {
    values: {
      patientId: patient?.id ?? '',
      treatmentTypeId: null,
      practitionerId: ROLES[user.userType].isPractitioner ? user.id : null,
      note: '',
    },
    onSaved: ({ id }, { patientId }) => navigate(links.to(visit, { patientId, checkinId: id })),
  });
  return (
    <FormDialog
      form={form}
      title={patient ? `Check in ${fullName(patient)}` : 'Check in a walk-in'}
      submitText="Check in"
      onClose={onClose}
    >
      {!patient && <PatientPicker />}
      <ArrivalFields clinic={clinic} />
      <ParagraphField name="note" label="Note" rows={2} isOptional />
    </FormDialog>
  );
}
