import type { ReactElement } from 'react';
import { aftercarePdf, sendAftercare } from '#shared/aftercare/contract.ts';
import { dateIn, formatInstant } from '#shared/values/dates.ts';
import { describeDoses } from '#shared/visits/chart.ts';
import type { VisitRecord } from '#shared/visits/contract.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { CommandButton, DownloadButton } from '../../ui/buttons.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { register } from '../drugbook/screens.ts';

type Props = { visit: VisitRecord };

/** A visit that is booked, completed or cancelled. */
export function SummaryPanel({ visit }: Props): ReactElement {
  const { hasMailServer } = useWorkspace().user;
  const { id, clinicId, timeZone, treatedAt, postings, aftercareSentAt, patient, amendments } = visit;
  const time = (instant: string | null): string | null => instant && formatInstant(instant, timeZone);
  const isTreated = visit.status === 'completed' && visit.chart.treatmentPlans.length > 0;
  const entries = postings.map(({ sequence, productId, recordedAt }) => {
    const month = dateIn(recordedAt, timeZone).slice(0, 7);
    return (
      <ScreenLink key={sequence} screen={register} values={{ clinic: clinicId, product: productId, month }}>
        <span>Entry {sequence}</span>
      </ScreenLink>
    );
  });
  const isOutdated = aftercareSentAt && amendments.some(({ createdAt }) => createdAt > aftercareSentAt);
  return (
    <Panel title={isTreated ? 'Treatment' : 'Appointment'}>
      <Facts
        facts={{
          'Booked for': !visit.isWalkIn && !treatedAt && `${time(visit.startsAt)}, ${visit.minutes} minutes`,
          [isTreated ? 'Given' : 'Seen']: time(treatedAt),
          [treatedAt ? 'By' : 'With']: visit.practitionerName,
          Clinic: visit.clinicName,
          Cancelled: visit.cancelReason,
          'Drug book': entries.length > 0 && <div className="wrapping">{entries}</div>,
          Aftercare:
            isTreated &&
            (aftercareSentAt
              ? `Emailed ${time(aftercareSentAt)}${isOutdated ? ', before the amendment' : ''}`
              : 'Not emailed, so hand over the PDF'),
        }}
      />
      {isTreated && (
        <div className="panel-footer actions">
          <DownloadButton text="Aftercare PDF" call={aftercarePdf} input={{ appointmentId: id }} />
          {patient.email && hasMailServer && (
            <CommandButton
              icon="envelope"
              text={aftercareSentAt ? 'Email again' : 'Email'}
              call={sendAftercare}
              input={{ appointmentId: id }}
              done={`Aftercare is on its way to ${patient.email}`}
            />
          )}
        </div>
      )}
    </Panel>
  );
}

export function AmendmentsPanel({ visit: { amendments, timeZone } }: Props): ReactElement | null {
  if (amendments.length === 0) return null;
  return (
    <Panel title="Amendments">
      <Rows empty="">
        {amendments.map(({ id, reason, byName, createdAt, before }) => (
          <Row key={id} below={`Signed by ${byName} · ${formatInstant(createdAt, timeZone)}`}>
            <p className="prose">{reason}</p>
            <p className="prose muted">
              Before: {describeDoses(before.treatmentPlans) || 'nothing was charted'}
            </p>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
