import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { searchPatients } from '#shared/patients/contract.ts';
import type { Patient } from '#shared/patients/patient.ts';
import { formatDate } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import type { Choice } from '../../ui/form/suggesting.tsx';
import { NewPatientDialog } from './PatientDialogs.tsx';

export const asChoice = (patient: Patient): Choice => ({
  id: patient.id,
  name: fullName(patient),
  detail: `Born ${formatDate(patient.birthDate)}`,
});

/** Fills a form's `patientId` from the selected clinic's patients, or registers a new one on the spot. */
export function PatientPicker({ initial }: { initial?: Choice }): ReactElement {
  const { setValue } = useFormContext();
  const [search, setSearch] = useState('');
  const [lastTyped, setLastTyped] = useState('');
  const [known, setKnown] = useState(initial);
  const [isRegistering, setIsRegistering] = useState(false);
  // The last search's matches are not kept: a quick Enter would otherwise pick the wrong patient.
  const matches = useCall(searchPatients, { clinicId: useClinic().id, search });

  function onSearch(typed: string): void {
    setSearch(typed);
    // Not a phone number, nor what a scanner typed.
    if (/^\p{L}\D*$/u.test(typed)) setLastTyped(typed);
  }

  function choose(patient: Patient): void {
    setKnown(asChoice(patient));
    setValue('patientId', patient.id, { shouldDirty: true, shouldValidate: true });
    setIsRegistering(false);
  }

  return (
    <FieldRow>
      <PickerField
        name="patientId"
        label="Patient"
        matches={matches}
        onSearch={onSearch}
        describe={asChoice}
        known={known}
        isFirst={!initial}
      />
      <Button icon="new-person" text="New patient" onClick={() => setIsRegistering(true)} />
      {isRegistering && (
        <NewPatientDialog name={lastTyped} onRegistered={choose} onClose={() => setIsRegistering(false)} />
      )}
    </FieldRow>
  );
}
