import { type ReactElement, useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import type { OrganizationKind } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';

export function OrganizationFields(): ReactElement {
  return (
    <>
      <TextField name="name" label="Name" />
      <FieldRow>
        <TextField name="taxNumber" label={useRegion().taxNumberName} isOptional />
        <TextField name="phone" label="Phone" type="tel" isOptional />
      </FieldRow>
      <ParagraphField name="address" label="Business address" rows={2} isOptional />
    </>
  );
}

interface PickerProps {
  name?: string;
  kind?: OrganizationKind;
  known?: Named;
  isOptional?: boolean;
}

export function OrganizationPicker({ name = 'organizationId', kind, ...rest }: PickerProps): ReactElement {
  const [search, setSearch] = useState('');
  return (
    <PickerField
      {...rest}
      name={name}
      label={kind === 'franchise' ? 'Franchise' : 'Organisation'}
      matches={useCall(listOrganizations, { search, filter: kind }, { keepPrevious: true })}
      onSearch={setSearch}
      describe={({ id, name: title, owner }) => ({ id, name: title, detail: owner?.name })}
    />
  );
}

/** As the picker, with the organisation already chosen when there is only one. */
export function OwningOrganizationPicker({ kind }: Pick<PickerProps, 'kind'>): ReactElement {
  const { getValues, setValue } = useFormContext();
  const every = useCall(listOrganizations, { search: '', filter: kind }).data;
  const only = every?.total === 1 ? every.items[0] : undefined;
  useEffect(() => {
    if (only && !getValues('organizationId')) setValue('organizationId', only.id);
  }, [only, getValues, setValue]);
  return <OrganizationPicker kind={kind} known={only} />;
}
