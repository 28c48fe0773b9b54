import { type ReactElement, useState } from 'react';
import type { Patient } from '#shared/patients/patient.ts';
import { listPrescribers } from '#shared/prescribers/contract.ts';
import { recordOutsideScript } from '#shared/scripts/contract.ts';
import { CONSULTATION_LABELS } from '#shared/scripts/script.ts';
import type { Point } from '#shared/visits/chart.ts';
import { getOffering, type Offering } from '#shared/visits/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useTodayIn } from '../../app/today.ts';
import { useHolds } from '../../app/workspace.ts';
import { DialogButton, type DialogProps, FileButton } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { namedOptions, optionsOf, SelectField } from '../../ui/form/choice-fields.tsx';
import { Labelled, useField } from '../../ui/form/Field.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { DateField, ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { usePatientUpload } from '../patient-files/uploads.ts';
import { AddPrescriberButton } from '../prescribers/PrescriberRows.tsx';
import { ItemsField, itemsFor } from './ItemsField.tsx';

interface Props {
  patient: Patient;
  timeZone: string;
  /** The chart that it is for, which fills it in. */
  points?: Point[];
}

function ScanField({ upload }: { upload: ReturnType<typeof usePatientUpload> }): ReactElement {
  const field = useField('scanId');

  const [name, setName] = useState('');
  function send(chosen: File): void {
    upload.mutate(chosen, {
      onSuccess(file) {
        field.onChange(file?.id);
        setName(file?.name ?? '');
      },
    });
  }
  return (
    <Labelled field={field} label="Scan of the script" help={name || "It goes in the patient's files."}>
      <FileButton
        ref={field.receiveControl}
        kind="patientFile"
        icon="upload"
        text={name ? 'Choose another' : 'Choose a file'}
        loading={upload.isPending}
        onChoose={send}
      />
    </Labelled>
  );
}

function OutsideForm({
  patient,
  timeZone,
  points = [],
  offering,
  onClose,
}: Props & DialogProps & { offering: Offering }): ReactElement {
  const { id: patientId, clinicId } = patient;
  const upload = usePatientUpload(patientId);
  const prescribers = useCall(listPrescribers, { clinicId }).data?.custom;
  const form = useCallForm(recordOutsideScript, {
    values: {
      patientId,
      prescriberId: '',
      scanId: '',
      reference: '',
      reviewedOn: useTodayIn(timeZone),
      items: itemsFor(points, offering),
      directions: '',
    },
    onSaved: closing('Script recorded', onClose),
  });
  return (
    <FormDialog
      form={form}
      title="Record an outside script"
      submitText="Record script"
      isWide
      isIncomplete={upload.isPending}
      onClose={onClose}
    >
      <p className="dialog-lead">Copy its limits exactly as the prescriber wrote them.</p>
      <FieldRow>
        <SelectField name="prescriberId" label="Prescriber" options={namedOptions(prescribers)} />
        <AddPrescriberButton clinicId={clinicId} />
      </FieldRow>
      <FieldRow>
        <SelectField name="consultation" label="Consultation" options={optionsOf(CONSULTATION_LABELS)} />
        <DateField name="reviewedOn" label="Review date" />
        <TextField name="reference" label="Its own number" isOptional />
      </FieldRow>
      <ItemsField offering={offering} />
      <ParagraphField name="directions" label="Directions" rows={2} isOptional />
      <ScanField upload={upload} />
    </FormDialog>
  );
}

function OutsideDialog(props: Props & DialogProps): ReactElement | null {
  const offering = useCall(getOffering, { patientId: props.patient.id }).data;
  return offering ? <OutsideForm {...props} offering={offering} /> : null;
}

export function OutsideScriptButton({
  text = 'Record an outside script',
  ...props
}: Props & { text?: string }): ReactElement | null {
  const [treats, keepsBook] = [useHolds('Treat'), useHolds('Drug')];
  return treats && keepsBook ? (
    <DialogButton size="small" text={text} dialog={(dialog) => <OutsideDialog {...props} {...dialog} />} />
  ) : null;
}
