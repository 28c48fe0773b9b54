/** A check as a whole: the clinic's last step, and the reviewer's page. */
import { Button, Callout } from '@blueprintjs/core';
import { type ComponentType, type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import {
  type Check,
  getPreviousCheck,
  setClinicFrequency,
  submitCheck,
} from '#shared/compliance/contract.ts';
import { formatPeriod, FREQUENCIES, periodKey } from '#shared/compliance/periods.ts';
import { describeState } from '#shared/compliance/states.ts';
import { getStocktakeStatus } from '#shared/stocktakes/contract.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { Timeline } from '../../ui/Timeline.tsx';
import { StocktakeResult, VarianceWarning } from '../stocktakes/StocktakeResult.tsx';
import { CheckLink } from './CheckWidgets.tsx';
import { EvidenceComparison } from './EvidenceComparison.tsx';
import {
  ApproveDialog,
  ChangesDialog,
  NOTES,
  NotesDialog,
  RejectDialog,
  type ReviewProps,
} from './ReviewDialogs.tsx';
import { isStarted, nextPageOf, type StartedCheck, useCheck, useCheckPages } from './use-check.ts';
import { CheckFrame, NotStartedPanel, WizardSteps } from './Wizard.tsx';

function Outstanding({ check }: { check: StartedCheck }): ReactElement | null {
  const { status, reason, missing, actions, stocktakeRequest, isStocktakeDone } = check;
  if (status === 'rejected')
    return (
      <Callout intent="danger" compact className="prose">
        <strong>Rejected.</strong> Reason: {reason}
      </Callout>
    );
  if (!actions.includes('submit')) return null;
  if (missing.length === 0)
    return (
      <Callout intent="success" compact>
        Everything is here. Once you submit it, you can change only the review time.
      </Callout>
    );
  return (
    <Callout intent="warning" compact>
      <strong>Still to do.</strong> {missing.join(' ')}{' '}
      {!isStocktakeDone && stocktakeRequest && `The reviewer says: ${stocktakeRequest}`}
    </Callout>
  );
}

function StocktakeProgress({
  check: { organizationId: orgId, clinicId, complianceId },
}: {
  check: StartedCheck;
}): ReactElement | null {
  const { data } = useCall(getStocktakeStatus, { orgId, clinicId, complianceId });
  if (!data) return null;
  return (
    <Panel title="Stocktake">
      <p className="panel-body">
        {data.countedCount} of {countOf(data.lineCount, 'batch', 'batches')} counted so far.
      </p>
    </Panel>
  );
}

function SchedulePanel({ check, previous }: { check: Check; previous?: Check | null }): ReactElement {
  const { clinicId, bookedAt, timeZone, actions, frequency } = check;
  const pages = useCheckPages()(check);
  const other = frequency === 'monthly' ? 'quarterly' : 'monthly';
  const review = bookedAt && (
    <>
      {formatInstant(bookedAt, timeZone)}{' '}
      {actions.includes('book') && <Link to={pages.reschedule}>Reschedule</Link>}
    </>
  );
  return (
    <Panel>
      <Facts
        facts={{
          "Review, on the clinic's clock": review,
          'Last check': previous && (
            <>
              <CheckLink
                standing={previous}
                text={`${formatPeriod(previous.period)}: ${describeState(previous)}`}
              />
              {previous.reviewNotes && `\n${previous.reviewNotes}`}
            </>
          ),
          Frequency: FREQUENCIES[frequency].label,
        }}
      />
      {useHolds('Compliance') && (
        <div className="panel-footer">
          <CommandButton
            size="small"
            text={`Make it ${other}`}
            call={setClinicFrequency}
            input={{ clinicId, frequency: other }}
            warning={`${check.clinicName} next owes a check after its first full ${other === 'monthly' ? 'month' : 'quarter'} from today. One that is neither started nor overdue is no longer owed.`}
            done={`Compliance is now ${other}`}
          />
        </div>
      )}
    </Panel>
  );
}

function NotesPanels({ check }: { check: StartedCheck }): ReactElement[] {
  const mayWrite = check.actions.includes('annotate');
  return NOTES.filter(({ field }) => mayWrite || check[field]).map((notes) => (
    <Panel
      key={notes.field}
      title={notes.title}
      aside={
        mayWrite && (
          <DialogButton
            size="small"
            text="Edit"
            aria-label={`Edit: ${notes.title}`}
            dialog={(props) => <NotesDialog {...props} check={check} notes={notes} />}
          />
        )
      }
    >
      <p className={`panel-body ${check[notes.field] ? 'prose' : 'quiet'}`}>
        {check[notes.field] || 'None yet.'}
      </p>
    </Panel>
  ));
}

function CheckRecord({ check }: { check: StartedCheck }): ReactElement {
  const { clinicId, complianceId, actions, missing } = check;
  const pages = useCheckPages()(check);
  const previous = useCall(getPreviousCheck, { clinicId, period: periodKey(check.period) }).data?.check;
  // Here and not in their buttons, which go as soon as the check is decided.
  const [open, setOpen] = useState<{ Dialog: ComponentType<ReviewProps> }>();
  const opening = (Dialog: ComponentType<ReviewProps>) => () => setOpen({ Dialog });

  const buttons = (
    <>
      {actions.includes('requestChanges') && (
        <Button text="Request changes" onClick={opening(ChangesDialog)} />
      )}
      {actions.includes('decide') && (
        <>
          <Button text="Reject" onClick={opening(RejectDialog)} />
          <Button intent="primary" text="Approve" onClick={opening(ApproveDialog)} />
        </>
      )}
      {actions.includes('submit') &&
        (missing.length > 0 ? (
          <LinkButton intent="primary" to={pages[nextPageOf(check)]} text="Carry on" />
        ) : (
          <CommandButton
            intent="primary"
            text="Submit for review"
            call={submitCheck}
            input={{ clinicId, complianceId }}
            done="Submitted for review"
          />
        ))}
    </>
  );
  const aside = (
    <>
      <SchedulePanel check={check} previous={previous} />
      <NotesPanels check={check} />
      <Timeline {...check} />
    </>
  );
  return (
    <CheckFrame check={check} title="Compliance check" actions={buttons}>
      {actions.includes('submit') && <WizardSteps check={check} at="summary" />}
      <Outstanding check={check} />
      {check.isStocktakeDone && <VarianceWarning check={check} />}
      <WithAside aside={aside}>
        <EvidenceComparison check={check} previous={previous} />
        {check.isStocktakeDone ? <StocktakeResult check={check} /> : <StocktakeProgress check={check} />}
      </WithAside>
      {open && <open.Dialog check={check} onClose={() => setOpen(undefined)} />}
    </CheckFrame>
  );
}

export default function CheckPage(): ReactElement {
  return (
    <RecordPage query={useCheck()}>
      {(check) =>
        isStarted(check) ? (
          <CheckRecord check={check} />
        ) : (
          <CheckFrame check={check} title="Compliance check">
            <WithAside aside={<SchedulePanel check={check} />}>
              <NotStartedPanel check={check} />
            </WithAside>
          </CheckFrame>
        )
      }
    </RecordPage>
  );
}
