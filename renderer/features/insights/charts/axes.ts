/** Lines, columns and rankings. */
import type { BarSeriesOption, EChartsOption, LineSeriesOption } from 'echarts';
import { type Figures, formatFigure, type Series } from '#shared/insights/figures.ts';
import type { Format } from '#shared/insights/measures.ts';
import type { Look } from './look.ts';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 2 });

function tick(value: number, format: Format): string {
  return format === 'money'
    ? `$${compact.format(value / 100)}`
    : compact.format(value) + (format === 'percent' ? '%' : '');
}

/** A dose's series is named for its brand and unit. Millilitres would not show on a scale of units, so each has its own. */
const unitOf = ({ name }: Series): string => /\((units|mL|mg|g|items)\)(,|$)/.exec(name)?.[1] ?? '';

/** One series needs a legend too when it is a dose or the only part of a stack, which mean nothing unnamed. */
export const hasLegend = ({ series, isStacked }: Figures): boolean =>
  series.length > 1 || isStacked || series.some(unitOf);

export function axesOption(figures: Figures, look: Look): EChartsOption {
  const { chart, isStacked, series, rows } = figures;
  const isRanking = chart === 'ranking';
  const format = series[0]?.format ?? 'count';
  const units = [...new Set(series.map(unitOf))].slice(0, 2);
  const categories = {
    type: 'category' as const,
    data: rows.map(({ label }) => label),
    inverse: isRanking,
    axisTick: { show: false },
    axisLine: { lineStyle: { color: look.line } },
    axisLabel: isRanking
      ? { color: look.text, width: 170, overflow: 'truncate' as const, interval: 0 }
      : { color: look.muted, hideOverlap: true, ...(rows.length <= 7 && { interval: 0, fontSize: 11 }) },
  };
  const values = units.map((unit, at) => ({
    type: 'value' as const,
    minInterval: format === 'count' ? 1 : undefined,
    splitNumber: 4,
    splitLine: { show: at === 0, lineStyle: { color: look.line } },
    axisLabel: {
      color: look.muted,
      hideOverlap: true,
      formatter: (value: number) => `${tick(value, format)} ${unit}`.trim(),
    },
  }));

  const ownCount = series.filter(({ role }) => role === 'own').length;
  let own = -1;
  const drawn = series.map((each, at): BarSeriesOption | LineSeriesOption => {
    const isComparison = each.role === 'comparison';
    if (!isComparison) own += 1;
    const common = {
      name: each.name,
      data: rows.map((row) => row.values[at] ?? '-'),
      color: isComparison && ownCount === 1 ? look.colours[1] : look.colours[own % look.colours.length],
      [isRanking ? 'xAxisIndex' : 'yAxisIndex']: Math.max(0, units.indexOf(unitOf(each))),
      tooltip: {
        valueFormatter: (value: unknown) =>
          formatFigure(typeof value === 'number' ? value : null, each.format),
      },
    };
    if (chart === 'line') {
      return {
        ...common,
        type: 'line',
        symbol: isComparison ? 'emptyDiamond' : 'circle',
        symbolSize: rows.length > 40 ? 3 : 7,
        lineStyle: { width: 2, type: isComparison ? 'dashed' : 'solid' },
        areaStyle: series.length === 1 ? { opacity: 0.1 } : undefined,
      };
    }
    return {
      ...common,
      type: 'bar',
      stack: isStacked ? 'all' : undefined,
      barMaxWidth: isRanking ? 20 : 44,
      barGap: '10%',
      itemStyle: { borderRadius: isStacked ? 0 : 3, opacity: isComparison && ownCount > 1 ? 0.45 : 1 },
      label: {
        show: !isStacked && rows.length * series.length <= (isRanking ? 40 : 8),
        position: isRanking ? 'right' : 'top',
        color: look.muted,
        formatter: ({ value }) => (typeof value === 'number' ? formatFigure(value, each.format) : ''),
      },
    };
  });

  return {
    grid: {
      left: 8,
      right: isRanking && !isStacked ? 72 : 20,
      top: 22,
      bottom: hasLegend(figures) ? 44 : 24,
    },
    xAxis: isRanking ? values : categories,
    yAxis: isRanking ? categories : values,
    series: drawn,
  };
}
