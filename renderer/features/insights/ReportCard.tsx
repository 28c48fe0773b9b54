import type { ReactElement } from 'react';
import { getFigures, figuresCsv, type Selection } from '#shared/insights/contract.ts';
import { REPORTS } from '#shared/insights/reports.ts';
import { hasStatus } from '../../app/api-error.ts';
import { useCall } from '../../app/calls.ts';
import { saveDownload } from '../../app/saving.tsx';
import { Pending } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { isOneFigure, OneFigure } from './Cards.tsx';
import { FiguresPanel } from './FiguresPanel.tsx';
import type { Card } from './layouts.ts';

interface CardProps {
  card: Card;
  selection: Partial<Selection>;
  captions: string[];
}

export function ReportCard({ card: { report, only }, selection, captions }: CardProps): ReactElement {
  const input = { ...selection, report, only };
  const query = useCall(getFigures, input, { keepPrevious: true });
  if (!query.data) {
    return (
      <Panel title={REPORTS[report].title}>
        {hasStatus(query.error, 400, 404) ? (
          <p className="no-figures">{query.error?.message}</p>
        ) : (
          <Pending query={query} />
        )}
      </Panel>
    );
  }
  return (
    <div className="report-card" aria-busy={query.isPlaceholderData}>
      {isOneFigure(report) ? (
        <OneFigure report={report} figures={query.data} filters={selection} />
      ) : (
        <FiguresPanel
          figures={query.data}
          captions={captions}
          saveCsv={() => saveDownload(figuresCsv, input)}
        />
      )}
    </div>
  );
}
