import type { ReactElement } from 'react';
import { PERMISSION_LABELS } from '#shared/access/permissions.ts';
import { ROLES } from '#shared/access/roles.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { TickListField } from '../../ui/form/choice-fields.tsx';
import { FormSection } from '../../ui/form/Form.tsx';

const PERMISSIONS = ROLES.nurse.grantable.map((permission) => ({
  value: permission,
  label: PERMISSION_LABELS[permission],
}));

export function PlacementSection(): ReactElement {
  const { clinics } = useWorkspace().user;
  return (
    <FormSection
      title="Access"
      lead="A nurse sees only the clinics ticked here, all of one organisation. Changes apply at once."
    >
      <TickListField
        name="clinicIds"
        label="Works at"
        options={clinics.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <TickListField name="permissions" label="May" options={PERMISSIONS} />
    </FormSection>
  );
}
