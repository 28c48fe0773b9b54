import type { ReactElement } from 'react';
import { contactsCsv, listContacts } from '#shared/account-managers/contract.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { manager } from './screens.ts';

export default function ContactLogPage(): ReactElement {
  return (
    <Page lead="What members have written to their account managers.">
      <ListFrame
        {...useList(listContacts)}
        noun="messages"
        csv={contactsCsv}
        columns={[
          {
            title: 'Message',
            cell: ({ subject, message }) => (
              <TwoLines below={<span className="prose">{message}</span>}>{subject}</TwoLines>
            ),
          },
          {
            title: 'From',
            cell: ({ senderName, senderEmail, organizationName }) => (
              <TwoLines
                below={
                  <>
                    {organizationName}
                    <br />
                    {senderEmail}
                  </>
                }
              >
                {senderName}
              </TwoLines>
            ),
          },
          {
            title: 'To',
            sort: 'manager',
            cell: ({ managerId, managerName }) =>
              managerId === null ? (
                'The network'
              ) : (
                <ScreenLink screen={manager} values={{ managerId }}>
                  {managerName}
                </ScreenLink>
              ),
          },
          { title: 'When', sort: 'createdAt', cell: ({ createdAt }) => formatLocal(createdAt) },
        ]}
        empty={{
          icon: 'chat',
          title: 'No messages yet',
          description: 'Members write from the Support tab at the edge of their pages.',
        }}
      />
    </Page>
  );
}
