import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { CREATION_METHOD_LABELS, creationsCsv, listCreations } from '#shared/people/contract.ts';
import { Badge } from '../../ui/Badge.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { PersonLink } from './PersonLink.tsx';

export default function CreationLogPage(): ReactElement {
  const list = useList(listCreations);
  return (
    <Page lead="Every account as it was first made, and by whom.">
      <ListFrame
        {...list}
        noun="accounts"
        csv={creationsCsv}
        filters={
          <Filter
            name="method"
            label="How"
            all="However made"
            options={CREATION_METHOD_LABELS}
            value={list.input.method}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: ({ userId, name, email }) => (
              <TwoLines below={email}>
                <PersonLink id={userId}>{name}</PersonLink>
              </TwoLines>
            ),
          },
          {
            title: 'Role',
            cell: ({ role, hasAccess }) => (
              <>
                {ROLES[role].label} {!hasAccess && <Badge tone="danger">Removed</Badge>}
              </>
            ),
          },
          {
            title: 'How',
            cell: ({ method, createdByName }) => (
              <TwoLines below={createdByName}>{CREATION_METHOD_LABELS[method]}</TwoLines>
            ),
          },
          { title: 'When', sort: 'createdAt', cell: ({ createdAt }) => formatLocal(createdAt) },
        ]}
        empty={{ icon: 'history', title: 'No accounts yet', description: 'Each new account is logged here.' }}
      />
    </Page>
  );
}
