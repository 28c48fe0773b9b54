import { Classes, Icon, MenuItem } from '@blueprintjs/core';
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
      // Select puts its ARIA attributes on its own element, so that element must be the button.
      popoverProps={{ minimal: true, placement: 'bottom-start', targetTagName: 'button' }}
      popoverTargetProps={{
        className: `${Classes.BUTTON} ${Classes.MINIMAL} clinic-name`,
        title: 'Switch clinic',
      }}
      resetOnClose
    >
      <Icon icon="office" />
      <span className={`${Classes.BUTTON_TEXT} ${Classes.TEXT_OVERFLOW_ELLIPSIS}`}>{clinic.name}</span>
      <Icon icon="caret-down" />
    </Select>
  );
}
