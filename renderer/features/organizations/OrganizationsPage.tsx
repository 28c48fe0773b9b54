import type { ReactElement } from 'react';
import { listOrganizations, organizationsCsv } from '#shared/organizations/contract.ts';
import { useScreen } from '../../app/workspace.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton } from '../../ui/ScreenLink.tsx';
import { PersonLink } from '../people/PersonLink.tsx';
import { OrganizationLink } from './OrganizationLink.tsx';
import { franchises, newFranchise, newOrganization } from './screens.ts';

const ALL = {
  noun: 'organisations',
  add: newOrganization,
  filter: undefined,
  lead: 'Each owns its clinics, and sees nothing of any other.',
};
const FRANCHISES = {
  noun: 'franchises',
  add: newFranchise,
  filter: 'franchise',
  lead: 'A franchise runs its own clinics, and reaches those associated with it.',
} as const;

export default function OrganizationsPage(): ReactElement {
  const { noun, add, filter, lead } = useScreen() === franchises ? FRANCHISES : ALL;
  return (
    <Page lead={lead} actions={<AddButton screen={add} />}>
      <ListFrame
        {...useList(listOrganizations, { filter })}
        noun={noun}
        csv={organizationsCsv}
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: (each) => (
              <TwoLines below={each.kind === 'franchise' && 'Franchise'}>
                <OrganizationLink {...each} />
              </TwoLines>
            ),
          },
          {
            title: 'Owner',
            cell: ({ owner }) =>
              owner ? (
                <TwoLines below={owner.email}>
                  <PersonLink id={owner.id}>{owner.name}</PersonLink>
                </TwoLines>
              ) : (
                <span className="quiet">None</span>
              ),
          },
          { title: 'Account manager', cell: ({ accountManager }) => accountManager?.name },
          { title: 'Added', sort: 'createdAt', cell: ({ createdAt }) => formatLocalDate(createdAt) },
          { title: 'Clinics', isFigure: true, cell: ({ clinicCount }) => clinicCount },
        ]}
        empty={{
          icon: 'diagram-tree',
          title: `No ${noun} yet`,
          description: 'Add one, then give it clinics.',
        }}
      />
    </Page>
  );
}
