import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { impliedBy, type Permission, PERMISSIONS, Permissions } from '#shared/access/permissions.ts';
import type { Role } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import { listPeople } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { TickListField } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';

export const BLANK_IDENTITY: Identity = { firstName: '', lastName: '', email: '' };

/** `within` is the path of the person inside a larger form, with its dot. */
export function NameFields({ within = '' }: { within?: string }): ReactElement {
  return (
    <FieldRow>
      <TextField name={`${within}firstName`} label="First name" />
      <TextField name={`${within}lastName`} label="Last name" />
    </FieldRow>
  );
}

export function IdentityFields({ within = '' }: { within?: string }): ReactElement {
  return (
    <>
      <NameFields within={within} />
      <TextField name={`${within}email`} label="Email" type="email" />
    </>
  );
}

export function ClinicsField({
  label = 'Works at',
  clinics,
}: {
  label?: string;
  clinics?: Named[];
}): ReactElement {
  const { user } = useWorkspace();
  const options = (clinics ?? user.clinics).map(({ id, name }) => ({ value: id, label: name }));
  return <TickListField name="clinicIds" label={label} options={options} />;
}

/** Nobody gives or takes what they do not hold, so those boxes are fixed. So are those that another brings with it. */
export function PermissionsField({ grantable }: { grantable: readonly Permission[] }): ReactElement {
  const held = useWorkspace().user.permissions;
  const implied = impliedBy(Permissions.catch([]).parse(useWatch({ name: 'permissions' })));
  const options = grantable.map((value) => ({
    value,
    label: PERMISSIONS[value].label,
    disabled: !held.includes(value),
    isForced: implied.includes(value),
  }));
  return <TickListField name="permissions" label="May" options={options} />;
}

export function PersonPicker({
  name,
  label,
  userType,
}: {
  name: string;
  label: string;
  userType?: Role;
}): ReactElement {
  const [search, setSearch] = useState('');
  return (
    <PickerField
      name={name}
      label={label}
      matches={useCall(listPeople, { search, userType }, { keepPrevious: true })}
      onSearch={setSearch}
      describe={(person) => ({ id: person.id, name: fullName(person), detail: person.email })}
    />
  );
}
