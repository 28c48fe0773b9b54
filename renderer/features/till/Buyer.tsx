import { Button, Icon, MenuItem } from '@blueprintjs/core';
import { Suggest } from '@blueprintjs/select';
import { type ReactElement, useState } from 'react';
import { searchPatients } from '#shared/patients/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import type { Choice } from '../../ui/form/suggesting.tsx';
import { asChoice } from '../patients/PatientPicker.tsx';
import type { Basket } from './baskets.ts';
import { usePatientName } from './WaitingSales.tsx';

const MOST_MATCHES = 8;

function PatientSearch({ onChoose }: { onChoose: (id: string) => void }): ReactElement {
  const [search, setSearch] = useState('');
  const matches = useCall(
    searchPatients,
    { clinicId: useClinic().id, search, limit: MOST_MATCHES },
    { enabled: search !== '' },
  );
  const nothing = matches.error?.message ?? (matches.isFetching ? 'Searching' : 'Nothing matches');
  return (
    <Suggest<Choice>
      fill
      items={matches.data?.items.map(asChoice) ?? []}
      itemsEqual="id"
      inputValueRenderer={({ name }) => name}
      itemRenderer={({ id, name, detail }, { handleClick, modifiers, ref }) => (
        <MenuItem
          key={id}
          ref={ref}
          text={name}
          label={detail}
          roleStructure="listoption"
          active={modifiers.active}
          onClick={handleClick}
        />
      )}
      onQueryChange={setSearch}
      onItemSelect={({ id }) => onChoose(id)}
      noResults={
        <MenuItem
          disabled
          text={search ? nothing : 'Type a name or a phone number'}
          roleStructure="listoption"
        />
      }
      inputProps={{
        leftIcon: 'person',
        placeholder: 'Add a patient (optional)',
        'aria-label': 'Patient',
        maxLength: 200,
      }}
      menuProps={{ 'aria-label': 'Matches' }}
      popoverProps={{ minimal: true, matchTargetWidth: true }}
      openOnKeyDown
      resetOnClose
    />
  );
}

/** Who the sale is to. A treatment's patient cannot be changed. */
export function Buyer({
  basket: { patientId, visitId },
  onChange,
}: {
  basket: Basket;
  onChange: (patientId: string | null) => void;
}): ReactElement {
  const name = usePatientName(patientId);
  if (!patientId) return <PatientSearch onChoose={onChange} />;
  return (
    <>
      <Icon icon="person" />
      <strong className="spacer">{name}</strong>
      {!visitId && (
        <Button
          variant="minimal"
          icon="cross"
          aria-label="Remove the patient"
          onClick={() => onChange(null)}
        />
      )}
    </>
  );
}
