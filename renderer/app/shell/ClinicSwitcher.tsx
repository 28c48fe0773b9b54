import { Button, Icon, MenuItem } from '@blueprintjs/core';
import { Select } from '@blueprintjs/select';
import type { ReactElement } from 'react';
import type { ReachableClinic } from '#shared/auth/contract.ts';
import { foldForSearch } from '#shared/values/text.ts';
import { useClinic, useWorkspace } from '../workspace.ts';

export function ClinicSwitcher(): ReactElement {
  const { user, selectClinic } = useWorkspace();
  const clinic = useClinic();

  if (user.clinics.length === 1) {
    return (
      <span className="clinic-name">
        <Icon icon="office" /> <span>{clinic.name}</span>
      </span>
    );
  }
  return (
    <Select<ReachableClinic>
      items={user.clinics}
      itemPredicate={(search, { name }) => foldForSearch(name).includes(foldForSearch(search))}
      itemRenderer={({ id, name }, { handleClick, modifiers, ref }) => (
        <MenuItem
          key={id}
          ref={ref}
          text={name}
          roleStructure="listoption"
          selected={id === clinic.id}
          active={modifiers.active}
          onClick={handleClick}
        />
      )}
      onItemSelect={({ id }) => selectClinic(id)}
      noResults={<MenuItem disabled text="No clinic matches" roleStructure="listoption" />}
      inputProps={{ placeholder: 'Find a clinic', 'aria-label': 'Find a clinic' }}
      menuProps={{ 'aria-label': 'Clinics' }}
      popoverProps={{ minimal: true, placement: 'bottom-start' }}
      popoverTargetProps={{ 'aria-label': 'Switch clinic' }}
      resetOnClose
    >
      <Button
        className="clinic-name"
        variant="minimal"
        icon="office"
        endIcon="caret-down"
        text={clinic.name}
        ellipsizeText
      />
    </Select>
  );
}
