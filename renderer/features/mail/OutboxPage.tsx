import { Button, Callout, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { DURATION } from '#shared/constants.ts';
import {
  getMailServer,
  keepMessage,
  listOutbox,
  type OutboxMessage,
  type OutboxStatus,
  resendFailing,
  resendMessage,
} from '#shared/mail/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { CommandButton, type DialogProps } from '../../ui/buttons.tsx';
import { closing } from '../../ui/form/finish.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Facts } from '../../ui/Panel.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { toast } from '../../ui/toast.ts';
import { useUrlState } from '../../ui/url-state.ts';
import { mailServer, outbox } from './screens.ts';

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

const FILTERS = { failing: 'Failing or failed', ...LABELS };

const isFailing = ({ status, lastError }: OutboxMessage): boolean =>
  status === 'failed' || (status === 'waiting' && lastError !== '');

function Status({ message }: { message: OutboxMessage }): ReactElement {
  const { status, lastError } = message;
  return (
    <TwoLines below={isFailing(message) && <span className="excerpt">{lastError}</span>}>
      <Badge tone={TONES[status]}>
        {status === 'waiting' && lastError ? 'Will try again' : LABELS[status]}
      </Badge>
    </TwoLines>
  );
}

function MessageDialog({
  message,
  canSend,
  onClose,
}: DialogProps & { message: OutboxMessage; canSend: boolean }): ReactElement {
  const { id, status, attempts, dueAt } = message;
  const hasFailed = isFailing(message);
  const isResendable = canSend && (hasFailed || status === 'kept');
  return (
    <Dialog isOpen title={message.subject} onClose={onClose}>
      <DialogBody>
        <Facts
          facts={{
            To: message.recipient,
            'Last failure': message.lastError,
            Tried: hasFailed && countOf(attempts, 'time'),
            'Next try': hasFailed && status === 'waiting' && formatLocal(dueAt),
            Message: message.body,
          }}
        />
      </DialogBody>
      {(isResendable || hasFailed) && (
        <DialogFooter
          actions={
            <>
              {hasFailed && (
                <CommandButton
                  text="Stop trying"
                  call={keepMessage}
                  input={{ id }}
                  done={closing('Kept, and not sent', onClose)}
                />
              )}
              {isResendable && (
                <CommandButton
                  intent="primary"
                  text="Send now"
                  call={resendMessage}
                  input={{ id }}
                  done={closing('Queued for sending', onClose)}
                />
              )}
            </>
          }
        />
      )}
    </Dialog>
  );
}

function Failures({ count, canSend }: { count: number; canSend: boolean }): ReactElement {
  return (
    <Callout intent="danger">
      <div className="toolbar">
        {countOf(count, 'email')} could not be sent.
        <ScreenLink screen={outbox} values={{ status: 'failing' }}>
          See why
        </ScreenLink>
        <span className="spacer" />
        {canSend && (
          <CommandButton
            size="small"
            text="Retry all now"
            call={resendFailing}
            input={{}}
            done={(queued) => toast.success(`${countOf(queued.count, 'email')} queued for sending`)}
          />
        )}
      </div>
    </Callout>
  );
}

export default function OutboxPage(): ReactElement {
  const links = useLinks();
  const [input, onChange] = useUrlState(listOutbox.input);
  // Mail leaves in the background, so the page keeps looking.
  const query = useCall(listOutbox, input, { keepPrevious: true, everyMs: 5 * DURATION.second });
  const server = useCall(getMailServer, {}).data?.server;
  const [opened, setOpened] = useState<OutboxMessage>();
  const failing = query.data?.failing ?? 0;

  return (
    <Page
      lead={
        server
          ? `Mail is sent through ${server.host}.`
          : 'Until you add a mail server, mail is kept here for you to read and is not sent.'
      }
      actions={<LinkButton to={links.to(mailServer)} icon="cog" text="Mail server" />}
    >
      <div className="stack">
        {failing > 0 && <Failures count={failing} canSend={Boolean(server)} />}
        <ListFrame
          {...{ query, input, onChange }}
          noun="mail"
          filters={
            <Filter
              name="status"
              label="Status"
              all="Any status"
              options={FILTERS}
              value={input.status}
              onChange={onChange}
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
              cell: ({ createdAt }) => <span className="one-line">{formatLocal(createdAt)}</span>,
            },
            { title: 'Status', cell: (message) => <Status message={message} /> },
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
      </div>
      {opened && (
        <MessageDialog message={opened} canSend={Boolean(server)} onClose={() => setOpened(undefined)} />
      )}
    </Page>
  );
}
