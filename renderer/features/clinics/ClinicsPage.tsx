import type { ReactElement } from 'react';
import { clinicsCsv, listClinics } from '#shared/clinics/contract.ts';
import { useRegion } from '../../app/session.ts';
import { useHolds } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton, ScreenButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { clinic, newClinic, onboardClinic } from './screens.ts';

export default function ClinicsPage(): ReactElement {
  const list = useList(listClinics);
  const { input, onChange } = list;
  const states = Object.fromEntries(useRegion().states.map(({ code, name }) => [code, name]));
  const runsClinics = useHolds('Organization');
  return (
    <Page
      lead="Each clinic has its own cart, orders and drug book."
      actions={
        <>
          <ScreenButton screen={onboardClinic} />
          <AddButton screen={newClinic} />
        </>
      }
    >
      <ListFrame
        {...list}
        noun="clinics"
        csv={clinicsCsv}
        filters={
          runsClinics && (
            <>
              <Filter
                name="state"
                label="State"
                all="All states"
                options={states}
                value={input.state}
                onChange={onChange}
              />
              <Filter
                name="filter"
                label="Show"
                all="Open"
                options={{ associated: 'Associated', closed: 'Closed' }}
                value={input.filter}
                onChange={onChange}
              />
            </>
          )
        }
        columns={[
          {
            title: 'Clinic',
            sort: 'name',
            cell: ({ id, name, organizationName, franchiseName }) => (
              <TwoLines
                below={franchiseName ? `${organizationName}, with ${franchiseName}` : organizationName}
              >
                <ScreenLink screen={clinic} values={{ clinicId: id }}>
                  {name}
                </ScreenLink>
              </TwoLines>
            ),
          },
          {
            title: 'Address',
            cell: ({ street, suburb, postcode }) =>
              street ? (
                <TwoLines below={`${suburb} ${postcode}`}>{street}</TwoLines>
              ) : (
                <Badge tone="warning">To complete</Badge>
              ),
          },
          { title: 'State', sort: 'state', cell: ({ state }) => state },
          { title: 'Phone', cell: ({ phone }) => phone },
          { title: 'Account level', cell: ({ accountLevelName }) => accountLevelName },
        ]}
        empty={{
          icon: 'office',
          title: 'No clinics yet',
          description: runsClinics ? 'Add the first.' : 'An owner adds you to a clinic.',
        }}
      />
    </Page>
  );
}
