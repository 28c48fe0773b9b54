import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import {
  clearAllNotifications,
  clearNotification,
  listNotifications,
  markAllRead,
  markRead,
  type Notification,
} from '#shared/notifications/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { WithAside } from '../../ui/Panel.tsx';
import { NotificationTitle } from './NotificationTitle.tsx';
import { SystemPanel } from './SystemPanel.tsx';

function RowActions({ notification: { id, title, isRead } }: { notification: Notification }): ReactElement {
  const read = useCommand(markRead);
  const clear = useCommand(clearNotification);
  return (
    <>
      {!isRead && (
        <Button
          variant="minimal"
          icon="tick"
          title="Mark as read"
          aria-label={`Mark as read: ${title}`}
          loading={read.isPending}
          onClick={() => read.mutate({ id })}
        />
      )}
      <Button
        variant="minimal"
        icon="cross"
        title="Clear"
        aria-label={`Clear: ${title}`}
        loading={clear.isPending}
        onClick={() => clear.mutate({ id })}
      />
    </>
  );
}

/** These act on every notification, whatever the list is narrowed to. */
function PageActions(): ReactElement {
  const all = useCall(listNotifications, { limit: 1 }).data?.total;
  const unread = useCall(listNotifications, { limit: 1, filter: 'unread' }).data?.total;
  return (
    <>
      <CommandButton
        text="Mark all as read"
        disabled={!unread}
        call={markAllRead}
        input={{}}
        done="All marked as read"
      />
      <CommandButton
        text="Clear all"
        disabled={!all}
        call={clearAllNotifications}
        input={{}}
        warning="Every notification leaves this list for good, read or not. The records that they are about stay."
        done="Notifications cleared"
      />
    </>
  );
}

export default function NotificationsPage(): ReactElement {
  const list = useList(listNotifications);
  return (
    <Page lead="Kept for a year, or until you clear them." actions={<PageActions />}>
      <WithAside aside={<SystemPanel />}>
        <ListFrame
          {...list}
          noun="notifications"
          filters={
            <Filter
              name="filter"
              label="Show"
              all="Read and unread"
              options={{ unread: 'Unread' }}
              value={list.input.filter}
              onChange={list.onChange}
            />
          }
          columns={[
            {
              title: 'Notification',
              cell: (each) => (
                <TwoLines below={<span className="excerpt">{each.body}</span>}>
                  <NotificationTitle notification={each} />
                </TwoLines>
              ),
            },
            {
              title: 'When',
              sort: 'createdAt',
              cell: ({ createdAt }) => <span className="one-line">{formatLocal(createdAt)}</span>,
            },
          ]}
          actions={(each) => <RowActions notification={each} />}
          empty={{
            icon: 'notifications',
            title: 'Nothing here',
            description: 'Invitations, reviews and warnings come here.',
          }}
        />
      </WithAside>
    </Page>
  );
}
