import type { ReactElement } from 'react';
import { deleteBroadcast, listBroadcasts } from '#shared/broadcasts/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { DeleteButton } from '../../ui/list/row-actions.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton } from '../../ui/ScreenLink.tsx';
import { newBroadcast } from './screens.ts';

export default function BroadcastsPage(): ReactElement {
  return (
    <Page
      lead="What the network has put under people's bells. Each is kept for a year."
      actions={<AddButton screen={newBroadcast} />}
    >
      <ListFrame
        {...useList(listBroadcasts)}
        noun="sent notifications"
        columns={[
          {
            title: 'Notification',
            cell: ({ title, body }) => (
              <TwoLines below={<span className="prose">{body}</span>}>{title}</TwoLines>
            ),
          },
          {
            title: 'To',
            cell: ({ audience, recipientCount }) => (
              <TwoLines below={countOf(recipientCount, 'person', 'people')}>{audience}</TwoLines>
            ),
          },
          {
            title: 'Read by',
            isFigure: true,
            cell: ({ readCount, recipientCount }) => `${readCount} of ${recipientCount}`,
          },
          {
            title: 'Sent',
            sort: 'createdAt',
            cell: ({ createdAt, senderName }) => (
              <TwoLines below={senderName}>
                <span className="one-line">{formatLocal(createdAt)}</span>
              </TwoLines>
            ),
          },
        ]}
        actions={({ id, title }) => (
          <DeleteButton
            call={deleteBroadcast}
            record={{ id, name: `"${title}"` }}
            effect="It also leaves the bell of everyone who was sent it."
          />
        )}
        empty={{
          icon: 'send-message',
          title: 'Nothing sent yet',
          description: 'Send a notification to everyone, or to chosen roles, clinics or people.',
        }}
      />
    </Page>
  );
}
