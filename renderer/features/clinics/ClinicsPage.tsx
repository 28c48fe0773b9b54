import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listClinics } from '#shared/clinics/contract.ts';
import { useLinks } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { clinics, editClinic, newClinic } from './screens.ts';

export default function ClinicsPage(): ReactElement {
  const links = useLinks();
  const list = useList(listClinics);
  return (
    <Page
      lead="Each clinic has its own cart, orders and drug book."
      actions={
        links.canOpen(newClinic) && (
          <LinkButton to={links.to(newClinic)} intent="primary" icon="plus" text="Add clinic" />
        )
      }
    >
      <ListFrame
        {...list}
        noun="clinics"
        filters={
          list.input.organizationId && (
            <LinkButton to={links.to(clinics)} icon="filter-remove" text="Show every organisation's" />
          )
        }
        columns={[
          {
            title: 'Clinic',
            sort: 'name',
            cell: ({ id, name, organizationName }) => (
              <TwoLines below={organizationName}>
                {links.canOpen(editClinic) ? (
                  <Link to={links.to(editClinic, { clinicId: id })}>{name}</Link>
                ) : (
                  name
                )}
              </TwoLines>
            ),
          },
          {
            title: 'Address',
            cell: ({ street, suburb, postcode }) => (
              <TwoLines below={`${suburb} ${postcode}`}>{street}</TwoLines>
            ),
          },
          { title: 'State', sort: 'state', cell: ({ state }) => state },
          { title: 'Phone', cell: ({ phone }) => phone },
        ]}
        empty={{
          icon: 'office',
          title: 'No clinics yet',
          description: 'A super admin adds clinics and assigns them.',
        }}
      />
    </Page>
  );
}
