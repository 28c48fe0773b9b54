import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import {
  getMailServer,
  listOutbox,
  type OutboxMessage,
  type OutboxStatus,
  resendMessage,
} from '#shared/mail/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Facts } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import { mailServer } from './screens.ts';

const LABELS: Record<OutboxStatus, string> = {
  waiting: 'Waiting',
  sent: 'Sent',
  kept: 'Kept, not sent',
  failed: 'Failed',
};
const TONES: Record<OutboxStatus, Tone> = {
  waiting: 'warning',
  sent: 'good',
  kept: 'neutral',
  failed: 'danger',
};

function MessageDialog({
  message,
  canSend,
  onClose,
}: {
  message: OutboxMessage;
  canSend: boolean;
  onClose: () => void;
}): ReactElement {
  const resend = useCommand(resendMessage);
  const onSuccess = (): void => {
    toast.success('Queued for sending');
    onClose();
  };
  const isResendable = canSend && (message.status === 'kept' || message.status === 'failed');
  return (
    <Dialog isOpen title={message.subject} onClose={onClose}>
      <DialogBody>
        <Facts facts={{ To: message.recipient, 'Last failure': message.lastError, Message: message.body }} />
      </DialogBody>
      {isResendable && (
        <DialogFooter
          actions={
            <Button
              intent="primary"
              text="Send now"
              loading={resend.isPending}
              onClick={() => resend.mutate({ id: message.id }, { onSuccess })}
            />
          }
        />
      )}
    </Dialog>
  );
}

export default function OutboxPage(): ReactElement {
  const links = useLinks();
  const list = useList(listOutbox);
  const server = useCall(getMailServer, {}).data?.server;
  const [opened, setOpened] = useState<OutboxMessage>();

  return (
    <Page
      lead={
        server
          ? `Mail is sent through ${server.host}.`
          : 'Until you add a mail server, mail is kept here for you to read and is not sent.'
      }
      actions={<LinkButton to={links.to(mailServer)} icon="cog" text="Mail server" />}
    >
      <ListFrame
        {...list}
        noun="mail"
        filters={
          <Filter
            name="status"
            label="Status"
            all="Any status"
            options={LABELS}
            value={list.input.status}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Message',
            cell: ({ subject, recipient }) => <TwoLines below={recipient}>{subject}</TwoLines>,
          },
          {
            title: 'Written',
            sort: 'createdAt',
            cell: ({ createdAt }) => formatLocal(createdAt),
          },
          { title: 'Status', cell: ({ status }) => <Badge tone={TONES[status]}>{LABELS[status]}</Badge> },
          {
            title: 'Actions',
            isFigure: true,
            isTitleHidden: true,
            cell: (message) => <Button size="small" text="Read" onClick={() => setOpened(message)} />,
          },
        ]}
        empty={{
          icon: 'envelope',
          title: 'No mail yet',
          description: 'Each order writes to its buyer and to its suppliers.',
        }}
      />
      {opened && (
        <MessageDialog message={opened} canSend={Boolean(server)} onClose={() => setOpened(undefined)} />
      )}
    </Page>
  );
}
