import type { ReactElement } from 'react';
import { listManagers, managersCsv, restoreManager } from '#shared/account-managers/contract.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { manager, newManager } from './screens.ts';

export default function ManagersPage(): ReactElement {
  const list = useList(listManagers);
  return (
    <Page
      lead="An organisation sees its account manager on the notice board, and can write to them there."
      actions={<AddButton screen={newManager} />}
    >
      <ListFrame
        {...list}
        noun="account managers"
        csv={managersCsv}
        filters={
          <Filter
            name="filter"
            label="Show"
            all="Current"
            options={{ deleted: 'Deleted', all: 'All' }}
            value={list.input.filter}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: ({ id, name }) => (
              <ScreenLink screen={manager} values={{ managerId: id }}>
                {name}
              </ScreenLink>
            ),
          },
          { title: 'Email', sort: 'email', cell: ({ email }) => email },
          { title: 'Phone', cell: ({ phone }) => phone },
          { title: 'Organisations', isFigure: true, cell: ({ organizationCount }) => organizationCount },
          {
            title: 'Restore',
            isFigure: true,
            isTitleHidden: true,
            cell: ({ id, deletedAt }) =>
              deletedAt && (
                <CommandButton
                  size="small"
                  text="Restore"
                  call={restoreManager}
                  input={{ id }}
                  done="Account manager restored"
                />
              ),
          },
        ]}
        empty={{
          icon: 'headset',
          title: 'No account managers yet',
          description: "Add one, then choose them on an organisation's page.",
        }}
      />
    </Page>
  );
}
