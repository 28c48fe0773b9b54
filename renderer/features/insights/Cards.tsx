import { Icon } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { type Figures, formatFigure } from '#shared/insights/figures.ts';
import { type ReportName, REPORTS } from '#shared/insights/reports.ts';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { Definition } from './FiguresPanel.tsx';
import type { Card } from './layouts.ts';
import { notBooked } from './screens.ts';

export const isOneFigure = (report: ReportName): boolean => REPORTS[report].chart === 'figure';

function Change({ figures: { series, rows, period } }: { figures: Figures }): ReactElement {
  const [now, before] = rows.map(({ values }) => values[0]);
  if (typeof now !== 'number' || typeof before !== 'number') return <small>{period}</small>;
  const was = `${formatFigure(before, series[0]?.format ?? 'count')} in the period before`;
  const percent = before === 0 ? 0 : Math.round((100 * (now - before)) / before);
  return (
    <small title={`${period}, against ${rows[1]?.label}`}>
      {percent !== 0 && <Icon icon={percent > 0 ? 'arrow-up' : 'arrow-down'} size={12} />}
      {percent === 0 ? was : ` ${percent > 0 ? 'Up' : 'Down'} ${Math.abs(percent)}% from ${was}`}
    </small>
  );
}

interface FigureProps {
  report: ReportName;
  figures: Figures;
  /** The filters to carry to the list of patients. Left out, there is no list. */
  filters?: Record<string, string | undefined>;
}

export function OneFigure({ report, figures, filters }: FigureProps): ReactElement {
  const { title, series, rows, notes } = figures;
  const hasList = filters && REPORTS[report].measures[0] === 'dueBack';
  return (
    <section className="panel one-figure">
      <h2>
        {hasList ? (
          <ScreenLink screen={notBooked} values={filters}>
            {title}
          </ScreenLink>
        ) : (
          title
        )}
      </h2>
      <strong>{formatFigure(rows[0]?.values[0], series[0]?.format ?? 'count')}</strong>
      <Change figures={figures} />
      {notes.length > 0 && <small>{notes.join(' ')}</small>}
      <Definition figures={figures} />
    </section>
  );
}

/** Single figures in a row, then the charts. */
export function Cards<Shown extends Card>({
  cards,
  children,
}: {
  cards: Shown[];
  children: (card: Shown) => ReactNode;
}): ReactElement {
  const { figures, charts } = Object.groupBy(cards, ({ report }) =>
    isOneFigure(report) ? 'figures' : 'charts',
  );
  const place = (card: Shown): ReactElement => (
    <div key={`${card.report} ${card.only}`} className={card.isWide ? 'report-card is-wide' : 'report-card'}>
      {children(card)}
    </div>
  );
  return (
    <>
      {figures && <div className="figure-row">{figures.map(place)}</div>}
      {charts && <div className="chart-grid">{charts.map(place)}</div>}
    </>
  );
}
