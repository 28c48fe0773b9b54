import type { ReactElement } from 'react';
import { Paging } from '#shared/api/lists.ts';
import { type Check, getCheck, listBoard, listHistory } from '#shared/compliance/contract.ts';
import { formatPeriod } from '#shared/compliance/periods.ts';
import { LISTS } from '#shared/constants.ts';
import { addDays, formatDate, formatInstant } from '#shared/values/dates.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useWorkspace } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { DataTable } from '../../ui/list/DataTable.tsx';
import { Pager } from '../../ui/list/Pager.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { InspectionPackButton } from '../exports/InspectionPackButton.tsx';
import { CheckLink, STANDING_COLUMNS, StandingBadge, StartButton } from './CheckWidgets.tsx';
import { nextPageOf, useCheckPages } from './use-check.ts';

function whatIsNext({ status, dueOn, isOverdue, missing, next, bookedAt, timeZone, reason }: Check): string {
  const due = dueOn ? `It ${isOverdue ? 'was' : 'is'} due on ${formatDate(dueOn)}. ` : '';
  const nextOpens = `Your next check, for ${formatPeriod(next)}, opens on ${formatDate(addDays(next.to, 1))}.`;
  const remaining = due + (missing.length > 0 ? 'Still to do:' : 'It is ready to submit.');
  return {
    notDue: `Nothing is owed yet. ${nextOpens}`,
    notStarted: `${due}It is a few photos and a short video, a stocktake, and a time for your review.`,
    inProgress: remaining,
    changesRequested: remaining,
    submitted: bookedAt
      ? `Your review is on ${formatInstant(bookedAt, timeZone)}.`
      : 'It is waiting for review.',
    approved: nextOpens,
    rejected: `Reason: ${reason}. ${nextOpens}`,
  }[status];
}

function OpenCheck({ check }: { check: Check }): ReactElement {
  const pages = useCheckPages()(check);
  const { actions, complianceId, bookedAt } = check;
  return (
    <Panel title={formatPeriod(check.period)} aside={<StandingBadge standing={check} />}>
      <div className="panel-body call-to-action">
        <div>
          <p>{whatIsNext(check)}</p>
          {['inProgress', 'changesRequested'].includes(check.status) && check.missing.length > 0 && (
            <ul>
              {check.missing.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ul>
          )}
        </div>
        <div className="actions">
          {actions.includes('start') && <StartButton standing={check} />}
          {actions.includes('book') && bookedAt && <LinkButton to={pages.reschedule} text="Reschedule" />}
          {actions.includes('submit') ? (
            <LinkButton intent="primary" to={pages[nextPageOf(check)]} text="Carry on" />
          ) : (
            complianceId && <LinkButton to={pages.summary} text="See the check" />
          )}
        </div>
      </div>
    </Panel>
  );
}

function OtherClinics({ shownId }: { shownId: string }): ReactElement {
  return (
    <Panel title="Your other clinics">
      <Loaded query={useCall(listBoard, { limit: LISTS.maxPageSize })}>
        {({ items }) => (
          <DataTable
            rows={items.filter(({ clinicId }) => clinicId !== shownId)}
            columns={[
              {
                title: 'Clinic',
                cell: (standing) => <CheckLink standing={standing} text={standing.clinicName} />,
              },
              ...STANDING_COLUMNS,
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function History({ clinicId }: { clinicId: string }): ReactElement {
  const [paging, change] = useUrlState(Paging);
  return (
    <Panel title="History">
      <Loaded query={useCall(listHistory, { clinicId, ...paging }, { keepPrevious: true })}>
        {(list) =>
          list.total === 0 ? (
            <p className="panel-body quiet">Each check will be listed here.</p>
          ) : (
            <>
              <DataTable
                rows={list.items}
                columns={[
                  {
                    title: 'Period',
                    cell: (standing) => (
                      <CheckLink standing={standing} text={formatPeriod(standing.period)} />
                    ),
                  },
                  ...STANDING_COLUMNS,
                ]}
              />
              <Pager list={list} onChange={change} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function CompliancePage(): ReactElement {
  const clinic = useClinic();
  const { user } = useWorkspace();
  return (
    <RecordPage query={useCall(getCheck, { clinicId: clinic.id })}>
      {(check) => (
        <Page
          lead={`The ${check.frequency} check of ${clinic.name}.`}
          actions={<InspectionPackButton clinic={clinic} />}
        >
          <div className="stack">
            <OpenCheck check={check} />
            {user.clinics.length > 1 && <OtherClinics shownId={clinic.id} />}
            <History clinicId={clinic.id} />
          </div>
        </Page>
      )}
    </RecordPage>
  );
}
