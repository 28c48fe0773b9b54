import type { ReactElement } from 'react';
import {
  type Application,
  APPLICATION_STATUS_LABELS,
  type ApplicationStatus as Status,
} from '#shared/applications/contract.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';

const TONES: Record<Status, Tone> = {
  started: 'neutral',
  unverified: 'neutral',
  pending: 'warning',
  approved: 'good',
  rejected: 'danger',
};

export function ApplicationStatus({
  application: { status, stepsDone },
}: {
  application: Application;
}): ReactElement {
  return (
    <Badge tone={TONES[status]}>
      {APPLICATION_STATUS_LABELS[status]}
      {status === 'started' && `, ${stepsDone} of 3`}
    </Badge>
  );
}
