import type { ReactElement } from 'react';
import { impliedBy } from '#shared/access/permissions.ts';
import {
  createRole,
  type CustomRole,
  getRole,
  listRoles,
  rolesCsv,
  saveRole,
} from '#shared/permissions/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { api } from '../../app/api.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { PermissionsField } from '../people/fields.tsx';
import { PermissionBox, permissionColumns, type Scope, useScope } from './matrix.tsx';
import { role } from './screens.ts';

function NewRoleDialog({
  scope: { organizationId, grantable },
  onClose,
}: DialogProps & { scope: Scope }): ReactElement {
  const form = useCallForm(createRole, {
    values: { name: '', organizationId, permissions: [] },
    onSaved: closing('Role added', onClose),
  });
  return (
    <FormDialog form={form} title="Add role" submitText="Save role" onClose={onClose}>
      <TextField name="name" label="Name" isFirst />
      <PermissionsField grantable={grantable} />
    </FormDialog>
  );
}

export default function RolesPage(): ReactElement {
  const scope = useScope();
  const { organizationId, grantable, chooser } = scope;
  const list = useList(listRoles, { organizationId, filter: organizationId ? undefined : 'admins' });
  return (
    <Page
      lead="A named set of permissions, given on a person's page. A tick saves at once, for everyone who holds the role."
      actions={
        <DialogButton
          intent="primary"
          icon="plus"
          text="Add role"
          dialog={(props) => <NewRoleDialog {...props} scope={scope} />}
        />
      }
    >
      <div className="matrix">
        <ListFrame
          {...list}
          noun="roles"
          csv={rolesCsv}
          filters={chooser}
          columns={[
            {
              title: 'Role',
              sort: 'name',
              cell: ({ id, name, holderCount }) => (
                <TwoLines below={countOf(holderCount, 'person', 'people')}>
                  <ScreenLink screen={role} values={{ roleId: id }}>
                    {name}
                  </ScreenLink>
                </TwoLines>
              ),
            },
            ...permissionColumns<CustomRole>(grantable, ({ id, name, permissions }, permission) => (
              <PermissionBox
                permission={permission}
                name={name}
                granted={permissions}
                isFixed={impliedBy(permissions).includes(permission)}
                save={async (change) => {
                  const present = await api(getRole, { roleId: id });
                  return api(saveRole, {
                    roleId: id,
                    version: present.version,
                    permissions: change(present.permissions),
                  });
                }}
              />
            )),
          ]}
          empty={{
            icon: 'id-number',
            title: 'No custom roles yet',
            description: 'Add one for a job that several people share.',
          }}
        />
      </div>
    </Page>
  );
}
