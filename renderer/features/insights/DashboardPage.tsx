import type { ReactElement } from 'react';
import type { ResultOf } from '#shared/api/call.ts';
import { getDashboard, figuresCsv } from '#shared/insights/contract.ts';
import { DASHBOARD_TREND } from '#shared/insights/reports.ts';
import { useCall } from '../../app/calls.ts';
import { saveDownload } from '../../app/saving.tsx';
import { useWorkspace } from '../../app/workspace.ts';
import { ClinicFilter } from '../../ui/list/ClinicFilter.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { FirstStepsPanel } from '../first-steps/FirstStepsPanel.tsx';
import { TasksPanel } from '../notices/TasksPanel.tsx';
import { Cards } from './Cards.tsx';
import { FiguresPanel } from './FiguresPanel.tsx';
import { ReportCard } from './ReportCard.tsx';
import { clinicDashboard, nurseDashboard } from './screens.ts';

const HEADINGS: Record<ResultOf<typeof getDashboard>['whose'], string> = {
  clinics: 'Your clinics in the last 12 months',
  treated: 'Your treatments in the last 12 months',
  prescribed: 'Treatments on your scripts in the last 12 months',
  nobody: '',
};

function Trends(): ReactElement {
  const { user } = useWorkspace();
  const [{ clinicId }, onChange] = useUrlState(getDashboard.input);
  const mine = { clinics: {}, treated: { nurse: user.id }, prescribed: { doctor: user.id }, nobody: {} };
  const captions = user.clinics.filter(({ id }) => id === clinicId).map(({ name }) => name);
  return (
    <Loaded query={useCall(getDashboard, { clinicId }, { keepPrevious: true })}>
      {({ whose, trend, reports }) =>
        !trend ? (
          <p className="muted">
            {user.isAnalyticsEnabled
              ? 'Trends show here once you are given the Insights permission.'
              : 'Analytics are switched off for your organisation, so there are no trends.'}
          </p>
        ) : (
          <>
            <div className="toolbar">
              <h2>{HEADINGS[whose]}</h2>
              <span className="spacer" />
              <ClinicFilter value={clinicId} onChange={onChange} />
              <ScreenButton
                screen={whose === 'treated' ? nurseDashboard : clinicDashboard}
                values={{ clinic: clinicId }}
                icon="chart"
                text="More insights"
              />
            </div>
            <Cards cards={reports.map((report) => ({ report }))}>
              {(card) =>
                card.report === DASHBOARD_TREND ? (
                  <FiguresPanel
                    figures={trend}
                    captions={captions}
                    saveCsv={() => saveDownload(figuresCsv, { ...card, clinicId, ...mine[whose] })}
                  />
                ) : (
                  <ReportCard
                    card={card}
                    selection={{ clinic: clinicId, ...mine[whose] }}
                    captions={captions}
                  />
                )
              }
            </Cards>
          </>
        )
      }
    </Loaded>
  );
}

export default function DashboardPage(): ReactElement {
  return (
    <Page lead={`Hello, ${useWorkspace().user.firstName}.`}>
      <div className="stack">
        <FirstStepsPanel />
        <div className="waiting">
          <TasksPanel />
        </div>
        <Trends />
      </div>
    </Page>
  );
}
