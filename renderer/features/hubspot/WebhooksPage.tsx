import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { LISTS } from '#shared/constants.ts';
import { deleteWebhook, listWebhooks, testWebhook, type Webhook } from '#shared/hubspot/contract.ts';
import { CRM_EVENT_LABELS } from '#shared/hubspot/events.ts';
import { useCall } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { type Column, DataTable } from '../../ui/list/DataTable.tsx';
import { DeleteButton } from '../../ui/list/row-actions.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { AddButton, ScreenButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { DeliveryLog, READ_AGAIN, reportOutcome } from './DeliveryLog.tsx';
import { editWebhook, newWebhook } from './screens.ts';

function Standing({ webhook: { isOn, failedCount } }: { webhook: Webhook }): ReactElement {
  if (!isOn) return <Badge>Off</Badge>;
  return failedCount > 0 ? (
    <Badge tone="danger">On, {failedCount} failed</Badge>
  ) : (
    <Badge tone="good">On</Badge>
  );
}

function Actions({ webhook }: { webhook: Webhook }): ReactElement {
  const { id, name, host } = webhook;
  return (
    <div className="actions">
      {host ? (
        <CommandButton
          size="small"
          text="Send a test"
          aria-label={`Send a test to ${name}`}
          call={testWebhook}
          input={{ id }}
          done={reportOutcome}
        />
      ) : (
        <ScreenButton size="small" text="Add its address" screen={editWebhook} values={{ webhookId: id }} />
      )}
      <DeleteButton call={deleteWebhook} record={webhook} effect="Whatever is waiting for it is not sent." />
    </div>
  );
}

const COLUMNS: Column<Webhook>[] = [
  {
    title: 'Webhook',
    cell: ({ id, name }) => (
      <ScreenLink screen={editWebhook} values={{ webhookId: id }}>
        {name}
      </ScreenLink>
    ),
  },
  { title: 'When', cell: ({ event }) => CRM_EVENT_LABELS[event] },
  { title: 'To', cell: ({ host }) => host || <span className="muted">No address yet</span> },
  { title: 'Status', cell: (webhook) => <Standing webhook={webhook} /> },
  { title: 'Actions', isFigure: true, isTitleHidden: true, cell: (webhook) => <Actions webhook={webhook} /> },
];

export default function WebhooksPage(): ReactElement {
  const query = useCall(listWebhooks, { limit: LISTS.maxPageSize }, READ_AGAIN);
  return (
    <Page
      lead="Start HubSpot workflows when members join, order or write."
      actions={<AddButton screen={newWebhook} />}
    >
      <div className="stack">
        <Panel>
          <Loaded query={query}>
            {({ items }) =>
              items.length > 0 ? (
                <DataTable rows={items} columns={COLUMNS} />
              ) : (
                <NonIdealState
                  icon="data-connection"
                  title="HubSpot is told nothing"
                  description="Add a webhook for each event that should start a workflow."
                />
              )
            }
          </Loaded>
        </Panel>
        <DeliveryLog canSend={query.data?.items.some(({ host }) => host !== '') ?? false} />
      </div>
    </Page>
  );
}
