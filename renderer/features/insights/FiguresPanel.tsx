import './insights.css';
import { Button } from '@blueprintjs/core';
import { type ReactElement, useMemo, useState } from 'react';
import { type Figures, fileNameOf, formatFigure } from '#shared/insights/figures.ts';
import { savePicture } from '../../app/saving.tsx';
import { useTodayIn } from '../../app/today.ts';
import { useTimeZone } from '../../app/workspace.ts';
import { ActionMenu } from '../../ui/ActionMenu.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import { Chart, loadDrawing } from './charts/Chart.tsx';
import { useThemeName } from './charts/look.ts';
import { drawable } from './charts/options.ts';

export interface FiguresProps {
  figures: Figures;
  saveCsv: () => Promise<void>;
  /** What narrows the figures, for a picture that leaves the page. */
  captions?: string[];
}

function FiguresTable({ figures: { title, category, series, rows } }: { figures: Figures }): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must be able to scroll it.
    <section className="figures-table" tabIndex={0} aria-label={`Table: ${title}`}>
      <table className="data-table">
        <thead>
          <tr>
            {category && <th scope="col">{category}</th>}
            {series.map(({ name }, at) => (
              <th key={name + at} scope="col" className="figure">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, label, values }) => (
            <tr key={key}>
              {category && <td>{label}</td>}
              {series.map(({ name, format }, at) => (
                <td key={name + at} className="figure">
                  {formatFigure(values[at], format)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Definition({ figures }: { figures: Figures }): ReactElement {
  return (
    <details className="definition">
      <summary>How this is counted</summary>
      <p>{figures.definition}</p>
    </details>
  );
}

/** A month that has only begun looks like a collapse, unless it is said. */
function useUnfinishedNote({ rows }: Figures): string | undefined {
  const monthStart = `${useTodayIn(useTimeZone()).slice(0, 7)}-01`;
  const [before, last] = rows.slice(-2);
  const isByMonth = before?.key.endsWith('-01');
  return isByMonth && last?.key === monthStart ? `${last.label} is not over yet.` : undefined;
}

/** One chart, with its table, its definition and its exports. */
export function FiguresPanel({
  figures,
  saveCsv,
  captions = [],
  hasChart = true,
}: FiguresProps & { hasChart?: boolean }): ReactElement {
  const { title, period, rows, notes } = figures;
  const [wantsTable, setWantsTable] = useState(false);
  const unfinished = useUnfinishedNote(figures);
  const theme = useThemeName();
  const { shown, cut } = useMemo(() => drawable(figures), [figures]);
  const isEmpty = rows.every(({ values }) => values.every((value) => !value));
  const isTable = wantsTable || !hasChart;

  async function savePng(): Promise<void> {
    const { pictureOf } = await loadDrawing();
    await savePicture(`${fileNameOf(figures)}.png`, await pictureOf(figures, captions));
  }

  const tools = (
    <div className="actions">
      {hasChart && (
        <Button
          size="small"
          variant="minimal"
          icon={isTable ? 'chart' : 'th'}
          text={isTable ? 'Chart' : 'Table'}
          aria-label={`${isTable ? 'Chart' : 'Table'}: ${title}`}
          onClick={() => setWantsTable(!wantsTable)}
        />
      )}
      <ActionMenu
        size="small"
        variant="minimal"
        icon="download"
        aria-label={`Export: ${title}`}
        actions={[
          { text: 'Save as CSV', icon: 'th', onClick: () => void saveCsv().catch(toast.error) },
          hasChart && {
            text: 'Save as PNG',
            icon: 'media',
            onClick: () => void savePng().catch(toast.error),
          },
        ]}
      />
    </div>
  );

  return (
    <Panel title={title} aside={!isEmpty && tools}>
      {isEmpty && <p className="no-figures">Nothing to show for these dates and filters.</p>}
      {!isEmpty && (isTable ? <FiguresTable figures={figures} /> : <Chart key={theme} figures={shown} />)}
      <footer className="figures-notes">
        <small>{[`${period}.`, unfinished, ...notes, !isTable && cut].filter(Boolean).join(' ')}</small>
        <Definition figures={figures} />
      </footer>
    </Panel>
  );
}
