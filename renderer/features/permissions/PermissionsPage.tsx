import type { ReactElement } from 'react';
import type { Permission } from '#shared/access/permissions.ts';
import { permissionsOf, ROLES } from '#shared/access/roles.ts';
import { getPerson, listPeople, peopleCsv } from '#shared/people/contract.ts';
import type { Person, Post } from '#shared/people/person.ts';
import { savePermissions } from '#shared/permissions/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { api } from '../../app/api.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { PersonLink } from '../people/PersonLink.tsx';
import { admins } from '../people/screens.ts';
import { PermissionBox, permissionColumns, useScope } from './matrix.tsx';

export default function PermissionsPage(): ReactElement {
  const { organizationId, grantable, chooser } = useScope();
  const isAdmins = organizationId === undefined && grantable.includes('Network');
  const isTenant = useWorkspace().user.organizations.length > 0;
  // A franchise also manages the staff of its associated clinics, who belong to other organisations.
  const list = useList(
    listPeople,
    isAdmins ? { userType: admins.role } : { organizationId: isTenant ? undefined : organizationId },
  );

  const postsOf = ({ posts }: Person): Post[] =>
    posts.filter(({ role, organization }) =>
      isAdmins
        ? ROLES[role].reach === 'network'
        : isTenant || !organizationId || organization?.id === organizationId,
    );

  function boxes(person: Person, permission: Permission): ReactElement[] {
    return postsOf(person).map(({ id, role, organization, permissions, customRole }) => {
      const withoutOwn = permissionsOf(
        role,
        [...permissions.filter((each) => each !== permission), ...(customRole?.permissions ?? [])],
        true,
      );
      return (
        <div key={id}>
          <PermissionBox
            permission={permission}
            name={`${fullName(person)}, ${ROLES[role].label}`}
            granted={permissions}
            isFixed={withoutOwn.includes(permission)}
            save={async (change) => {
              const { version, posts } = await api(getPerson, { id: person.id });
              const present = posts.find((post) => post.id === id)?.permissions ?? [];
              return api(savePermissions, {
                userId: person.id,
                version,
                userType: role,
                organizationId: organization?.id,
                permissions: change(present),
              });
            }}
          />
        </div>
      );
    });
  }

  return (
    <Page lead="A tick saves at once. A grey tick comes with a role or with another permission. You can change only what you hold.">
      <div className="matrix">
        <ListFrame
          {...list}
          noun="people"
          csv={peopleCsv}
          filters={chooser}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (person) => (
                <TwoLines
                  below={postsOf(person)
                    .map(({ role, customRole }) => customRole?.name ?? ROLES[role].label)
                    .join(', then ')}
                >
                  <PersonLink id={person.id}>{fullName(person)}</PersonLink>
                </TwoLines>
              ),
            },
            ...permissionColumns(grantable, boxes),
          ]}
          empty={{ icon: 'people', title: 'Nobody works here yet', description: 'Add a person first.' }}
        />
      </div>
    </Page>
  );
}
