import type { ReactElement } from 'react';
import { EXPIRY_WARNING_DAYS } from '#shared/constants.ts';
import type { Batch } from '#shared/drugbook/records.ts';
import { daysBetween, formatShortDate } from '#shared/values/dates.ts';
import { Badge } from '../../ui/Badge.tsx';

/** `today` is the date at the batch's own clinic. */
export function ExpiryTag({ batch, today }: { batch: Batch; today: string }): ReactElement {
  const daysLeft = daysBetween(today, batch.expiresOn);
  const date = formatShortDate(batch.expiresOn);
  if (batch.hold)
    return (
      <Badge tone="danger">{`${batch.hold === 'recalled' ? 'Recalled' : 'In quarantine'}, expiry ${date}`}</Badge>
    );
  if (daysLeft < 0) return <Badge tone="danger">Expired {date}</Badge>;
  if (daysLeft <= EXPIRY_WARNING_DAYS) return <Badge tone="warning">Expires soon, {date}</Badge>;
  return <Badge>Expires {date}</Badge>;
}
