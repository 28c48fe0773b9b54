import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useLinks } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { editOrganization, newOrganization } from './screens.ts';

export default function OrganizationsPage(): ReactElement {
  const links = useLinks();
  return (
    <Page
      lead="The businesses in your network. Each is billed for its own clinics."
      actions={
        <LinkButton to={links.to(newOrganization)} intent="primary" icon="plus" text="Add organisation" />
      }
    >
      <ListFrame
        {...useList(listOrganizations)}
        noun="organisations"
        columns={[
          {
            title: 'Organisation',
            sort: 'name',
            cell: ({ id, name }) => (
              <Link to={links.to(editOrganization, { organizationId: id })}>{name}</Link>
            ),
          },
          { title: 'Clinics', isFigure: true, cell: ({ clinicCount }) => countOf(clinicCount, 'clinic') },
        ]}
        empty={{
          icon: 'diagram-tree',
          title: 'No organisations yet',
          description: 'Add one, then add its clinics.',
        }}
      />
    </Page>
  );
}
