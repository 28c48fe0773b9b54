import type { ReactElement } from 'react';
import { ADMIN_PERMISSIONS, STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import { type CustomRole, getRole, removeRole, saveRole } from '#shared/permissions/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useParameter } from '../../app/workspace.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { PermissionsField } from '../people/fields.tsx';
import { roles } from './screens.ts';

function RoleForm({ role }: { role: CustomRole }): ReactElement {
  const { id, name, organizationId, organizationName, holderCount } = role;
  const back = useLinks().to(roles, { of: organizationId ?? undefined });
  const form = useCallForm(saveRole, {
    values: { ...role, roleId: id },
    onSaved: useFinish('Role saved', back),
  });
  return (
    <Page title={name} lead={organizationName ?? "For the network's admins"}>
      <FormFrame
        form={form}
        submitText="Save role"
        cancelTo={back}
        otherActions={
          <CommandButton
            text="Delete role"
            call={removeRole}
            input={{ id }}
            warning={`${name} is deleted for good.`}
            done={useFinish('Role deleted', back)}
          />
        }
      >
        <FormSection
          title="Role"
          lead={`Held by ${countOf(holderCount, 'person', 'people')}. A change applies to them at once.`}
        >
          <TextField name="name" label="Name" />
          <PermissionsField grantable={organizationId ? STAFF_PERMISSIONS : ADMIN_PERMISSIONS} />
        </FormSection>
      </FormFrame>
    </Page>
  );
}

export default function RolePage(): ReactElement {
  return (
    <RecordPage query={useCall(getRole, { roleId: useParameter('roleId') })}>
      {(role) => <RoleForm role={role} />}
    </RecordPage>
  );
}
