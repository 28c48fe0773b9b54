import './compliance.css';
import { Button } from '@blueprintjs/core';
import { type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { type CheckItem, type Standing, startCheck } from '#shared/compliance/contract.ts';
import { formatPeriod } from '#shared/compliance/periods.ts';
import { type CheckStatus, describeState } from '#shared/compliance/states.ts';
import { formatDate, formatInstant, formatShortDate } from '#shared/values/dates.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { PictureButton } from '../../ui/PictureButton.tsx';
import type { Column } from '../../ui/list/DataTable.tsx';
import { Video } from '../../ui/Video.tsx';
import { nextPageOf, useCheckPages } from './use-check.ts';

export const STATUS_TONES: Record<CheckStatus, Tone> = {
  notDue: 'neutral',
  notStarted: 'neutral',
  inProgress: 'neutral',
  submitted: 'warning',
  changesRequested: 'warning',
  approved: 'good',
  rejected: 'danger',
};

export function StandingBadge({ standing }: { standing: Standing }): ReactElement {
  return (
    <Badge tone={standing.isOverdue ? 'danger' : STATUS_TONES[standing.status]}>
      {describeState(standing)}
    </Badge>
  );
}

export function describePeriod({ period, dueOn }: Standing): string {
  return `For ${formatPeriod(period)}${dueOn ? `, due on ${formatDate(dueOn)}` : ''}.`;
}

export function CheckLink({ standing, text }: { standing: Standing; text: string }): ReactElement {
  return <Link to={useCheckPages()(standing).summary}>{text}</Link>;
}

export const STANDING_COLUMNS: Column<Standing>[] = [
  { title: 'State', sort: 'status', cell: (standing) => <StandingBadge standing={standing} /> },
  { title: 'Due', cell: ({ dueOn }) => dueOn && formatShortDate(dueOn) },
  {
    title: "Review, on the clinic's clock",
    sort: 'bookedAt',
    cell: ({ bookedAt, timeZone }) => bookedAt && formatInstant(bookedAt, timeZone),
  },
];

export function StartButton({ standing: { clinicId, status } }: { standing: Standing }): ReactElement {
  const navigate = useNavigate();
  const pagesOf = useCheckPages();
  return (
    <CommandButton
      intent={status === 'notDue' ? 'none' : 'primary'}
      text={status === 'notDue' ? 'Do one anyway' : 'Start the check'}
      call={startCheck}
      input={{ clinicId }}
      done={(started) => navigate(pagesOf(started)[nextPageOf(started)])}
    />
  );
}

interface EvidenceProps {
  item: CheckItem;
  timeZone: string;
  onRemove?: (fileId: string) => void;
}

export function Evidence({ item: { title, kind, files }, timeZone, onRemove }: EvidenceProps): ReactElement {
  return (
    <ul className="evidence">
      {files.map((file, index) => {
        const label = `${title}, ${kind} ${index + 1}`;
        return (
          <li key={file.id} className={file.isSentBack ? 'sent-back' : undefined}>
            {kind === 'photo' ? (
              <PictureButton url={file.url} label={label} />
            ) : (
              <Video file={file} label={label} />
            )}
            <div>
              <small>{file.isSentBack ? 'Sent back' : formatInstant(file.uploadedAt, timeZone)}</small>
              {onRemove && file.isRemovable && (
                <Button
                  size="small"
                  variant="minimal"
                  icon="trash"
                  aria-label={`Remove ${label}`}
                  onClick={() => onRemove(file.id)}
                />
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
