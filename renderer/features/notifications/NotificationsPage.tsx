import type { ReactElement } from 'react';
import { listNotifications } from '#shared/notifications/contract.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { NotificationTitle } from './NotificationTitle.tsx';

export default function NotificationsPage(): ReactElement {
  return (
    <Page lead="Kept for a year.">
      <ListFrame
        {...useList(listNotifications)}
        noun="notifications"
        columns={[
          {
            title: 'Notification',
            cell: (each) => (
              <TwoLines below={each.body}>
                <NotificationTitle notification={each} />
              </TwoLines>
            ),
          },
          { title: 'When', sort: 'createdAt', cell: ({ createdAt }) => formatLocal(createdAt) },
        ]}
        empty={{
          icon: 'notifications',
          title: 'Nothing yet',
          description: 'Invitations, reviews and warnings come here.',
        }}
      />
    </Page>
  );
}
