import { type ReactElement, useEffect, useRef } from 'react';
import type { Figures } from '#shared/insights/figures.ts';
import { toast } from '../../../ui/toast.ts';

import { heightOf } from './options.ts';

/** ECharts is large, so the page shows first and it follows. */
export const loadDrawing = (): Promise<typeof import('./drawing.ts')> => import('./drawing.ts');

export function Chart({ figures }: { figures: Figures }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = frame.current;
    const leaving = new AbortController();
    loadDrawing()
      .then(({ draw }) => {
        if (!element || leaving.signal.aborted) return undefined;
        const chart = draw(element, figures);
        const resizing = new ResizeObserver(() => chart.resize());
        resizing.observe(element);
        return leaving.signal.addEventListener('abort', () => {
          resizing.disconnect();
          chart.dispose();
        });
      })
      .catch(toast.error);
    return () => leaving.abort();
  }, [figures]);

  return (
    <figure
      className="report-chart"
      style={{ minHeight: heightOf(figures) }}
      aria-label={`Chart: ${figures.title}. Its table has the figures.`}
    >
      <div ref={frame} />
    </figure>
  );
}
