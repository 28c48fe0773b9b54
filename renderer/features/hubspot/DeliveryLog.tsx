import './hubspot.css';
import { Dialog } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { DELIVERY_LOG_DAYS, DURATION } from '#shared/constants.ts';
import {
  type Delivery,
  DELIVERY_LABELS,
  type DeliveryStatus,
  listDeliveries,
  retryDelivery,
} from '#shared/hubspot/contract.ts';
import { CRM_EVENT_LABELS } from '#shared/hubspot/events.ts';
import { useCall } from '../../app/calls.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Facts } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import { useUrlState } from '../../ui/url-state.ts';

/** Deliveries go out in the background. */
export const READ_AGAIN = { everyMs: 5 * DURATION.second };

const TONES: Record<DeliveryStatus, Tone> = { waiting: 'warning', sent: 'good', failed: 'danger' };

export function reportOutcome({ status, problem }: Delivery): void {
  if (status === 'sent') toast.success('HubSpot has it');
  else toast.warning(problem || 'It will go as soon as HubSpot lets us send again.');
}

function Outcome({ delivery: { status, problem, dueAt } }: { delivery: Delivery }): ReactElement {
  const next = dueAt ? problem && `Next try: ${formatLocal(dueAt)}.` : 'Its webhook is off.';
  const words = [problem, status === 'waiting' && next].filter(Boolean).join(' ');
  return (
    <>
      <Badge tone={TONES[status]}>{DELIVERY_LABELS[status]}</Badge>
      {words && <div className="delivery-problem">{words}</div>}
    </>
  );
}

function Actions({ delivery }: { delivery: Delivery }): ReactElement {
  const { id, subject, fields, canRetry } = delivery;
  const facts = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  return (
    <>
      {canRetry && (
        <CommandButton
          size="small"
          text="Retry"
          aria-label={`Retry ${subject}`}
          call={retryDelivery}
          input={{ id }}
          done={reportOutcome}
        />
      )}
      <DialogButton
        size="small"
        variant="minimal"
        text="Fields"
        aria-label={`Fields of ${subject}`}
        dialog={({ onClose }) => (
          <Dialog isOpen title="As HubSpot gets it" onClose={onClose}>
            <Facts facts={facts} />
          </Dialog>
        )}
      />
    </>
  );
}

/** Absent until something has been sent, or could be. */
export function DeliveryLog({ canSend }: { canSend: boolean }): ReactElement | null {
  const [input, onChange] = useUrlState(listDeliveries.input);
  const query = useCall(listDeliveries, input, { ...READ_AGAIN, keepPrevious: true });
  const isFiltered = Boolean(input.search || input.status);
  if (!canSend && !isFiltered && !query.isPlaceholderData && !query.data?.total) return null;
  return (
    <>
      <h2>Delivery log</h2>
      <ListFrame
        {...{ query, input, onChange }}
        noun="deliveries"
        filters={
          <Filter
            name="status"
            label="Status"
            all="Any status"
            options={DELIVERY_LABELS}
            value={input.status}
            onChange={onChange}
          />
        }
        columns={[
          {
            title: 'Event',
            cell: ({ event, subject }) => <TwoLines below={subject}>{CRM_EVENT_LABELS[event]}</TwoLines>,
          },
          { title: 'Webhook', cell: ({ webhookName }) => webhookName },
          { title: 'When', sort: 'createdAt', cell: ({ createdAt }) => formatLocal(createdAt) },
          { title: 'Status', cell: (delivery) => <Outcome delivery={delivery} /> },
        ]}
        actions={(delivery) => <Actions delivery={delivery} />}
        empty={{
          icon: 'send-message',
          title: 'Nothing has been sent',
          description: `Each event and test is listed here for ${DELIVERY_LOG_DAYS} days.`,
        }}
      />
    </>
  );
}
