/** From figures to what ECharts draws. */
import type { EChartsOption } from 'echarts';
import { type Figures, formatFigure } from '#shared/insights/figures.ts';
import { sum } from '#shared/values/decimal.ts';
import { axesOption, hasLegend } from './axes.ts';
import { faceOption } from './face.ts';
import type { Look } from './look.ts';

const MOST_ROWS = 15;
const MOST_SERIES = 12;
const FEWEST_SPOKES = 3;

/** What fits in a chart, and a word on the rest. The table and the CSV have all of it. */
export function drawable(figures: Figures): { shown: Figures; cut?: string } {
  const { chart, category, series, rows } = figures;
  const places = series.flatMap(({ role }, at) => (role === 'total' ? [] : [at]));
  const kept = places.slice(0, MOST_SERIES);
  const mostRows = chart === 'ranking' ? MOST_ROWS : Infinity;
  const cuts = [
    rows.length > mostRows && `${mostRows} of ${rows.length} rows`,
    places.length > kept.length && `${kept.length} of ${places.length} series`,
  ].filter(Boolean);
  return {
    shown: {
      ...figures,
      chart: chart === 'spider' && rows.length < FEWEST_SPOKES ? 'columns' : chart,
      category,
      series: series.filter((_, at) => kept.includes(at)),
      rows: rows
        .slice(0, mostRows)
        .map((row) => ({ ...row, values: kept.map((at) => row.values[at] ?? null) })),
    },
    cut: cuts.length > 0 ? `The chart shows the first ${cuts.join(' and ')}. The table has all.` : undefined,
  };
}

export function heightOf({ chart, isStacked, series, rows }: Figures): number {
  if (chart === 'face') return 420;
  if (chart !== 'ranking') return 280;
  const eachRow = isStacked ? 30 : Math.max(30, 14 * series.length + 10);
  return Math.max(200, 80 + rows.length * eachRow);
}

function donutOption({ category, series, rows }: Figures, look: Look): EChartsOption {
  const format = series[0]?.format ?? 'count';
  const slices = category
    ? rows.map(({ label, values }) => ({ name: label, value: values[0] ?? 0 }))
    : series.map(({ name }, at) => ({ name, value: rows[0]?.values[at] ?? 0 }));
  const total = sum(slices.map(({ value }) => value));
  const shares = new Map(
    slices.map(({ name, value }) => [name, `${name}  ${Math.round((100 * value) / total)}%`]),
  );
  return {
    tooltip: { trigger: 'item', valueFormatter: (value) => formatFigure(Number(value), format) },
    legend: {
      show: true,
      orient: 'vertical',
      left: '56%',
      top: 'middle',
      formatter: (name) => shares.get(name) ?? name,
    },
    series: [
      {
        type: 'pie',
        center: ['28%', '50%'],
        radius: ['46%', '72%'],
        label: { show: false },
        itemStyle: { borderColor: look.surface, borderWidth: 2 },
        data: slices,
      },
    ],
  };
}

function spiderOption({ series, rows }: Figures, look: Look): EChartsOption {
  const max = Math.ceil(Math.max(1, ...rows.flatMap(({ values }) => values.map(Number))) / 10) * 10;
  const lines = { lineStyle: { color: look.line } };
  return {
    tooltip: {
      trigger: 'item',
      valueFormatter: (value) => formatFigure(typeof value === 'number' ? value : null, 'percent'),
    },
    radar: {
      indicator: rows.map(({ label }) => ({ name: label, max })),
      center: ['50%', '46%'],
      radius: '64%',
      axisName: { color: look.text },
      axisLine: lines,
      splitLine: lines,
      splitArea: { show: false },
    },
    series: [
      {
        type: 'radar',
        symbolSize: 5,
        data: series.map(({ name, role }, at) => ({
          name,
          value: rows.map(({ values }) => values[at] ?? '-'),
          lineStyle: { type: role === 'comparison' ? 'dashed' : 'solid' },
          areaStyle: { opacity: role === 'comparison' ? 0 : 0.15 },
        })),
      },
    ],
  };
}

const SHAPES: Partial<Record<Figures['chart'], typeof axesOption>> = {
  donut: donutOption,
  spider: spiderOption,
  face: faceOption,
};

export function optionOf(figures: Figures, look: Look): EChartsOption {
  const shape = (SHAPES[figures.chart] ?? axesOption)(figures, look);
  return {
    animation: false,
    color: look.colours,
    textStyle: { fontFamily: look.font },
    ...shape,
    legend: {
      show: hasLegend(figures),
      type: 'scroll',
      ...(figures.chart !== 'donut' && { bottom: 0 }),
      icon: figures.chart === 'line' ? undefined : 'circle',
      itemHeight: 9,
      itemWidth: figures.chart === 'line' ? 22 : 9,
      textStyle: { color: look.text },
      pageTextStyle: { color: look.muted },
      pageIconColor: look.text,
      ...(!Array.isArray(shape.legend) && shape.legend),
    },
    tooltip: {
      trigger: 'axis',
      // Drawn on the canvas. As HTML it would need inline styles, and would put people's text into the page.
      renderMode: 'richText',
      confine: true,
      backgroundColor: look.surface,
      borderColor: look.line,
      textStyle: { color: look.text, fontSize: 12 },
      ...(!Array.isArray(shape.tooltip) && shape.tooltip),
    },
  };
}
