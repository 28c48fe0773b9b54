/** The heat map: the face that treatments are charted on, with a glow on each area that grows with its figure. */
import type { CustomSeriesRenderItem, EChartsOption } from 'echarts';
import { FACE, STROKES, Zone, ZONES } from '#shared/face-map/face.ts';
import type { Figures } from '#shared/insights/figures.ts';
import type { Look } from './look.ts';

const MARGIN = 8;
const RADIUS = { least: 12, most: 25 };
/** A zone nearer than this to the middle of the face is drawn once, and any other on both sides. */
const CENTRAL = 30;
const LABEL_INSET = 44;
/** In pixels, for labels that would otherwise touch. */
const LABEL_LIFT: Partial<Record<Zone, number>> = {
  brow: -32,
  crowsFeet: -6,
  tearTrough: 2,
  cheek: 4,
  masseter: 12,
  marionette: 10,
  jawline: 24,
};

export function faceOption({ rows, series }: Figures, look: Look): EChartsOption {
  const spots = rows.flatMap(({ key, label, values: [value] }) => {
    const zone = Zone.safeParse(key).data;
    if (!zone || !value) return [];
    const [x, y] = ZONES[zone].front[0];
    const across =
      FACE.width / 2 - x < CENTRAL && zone !== 'nasolabial' ? [FACE.width / 2] : [x, FACE.width - x];
    return across.map((each) => ({
      name: label,
      zone,
      isCentral: across.length === 1,
      value: [each, y, value],
    }));
  });
  const most = Math.max(1, ...spots.map(({ value }) => value[2] ?? 0));
  const frameOf = (width: number, height: number): { scale: number; left: number } => {
    const scale = (height - 2 * MARGIN) / FACE.height;
    return { scale, left: (width - FACE.width * scale) / 2 };
  };

  const drawFace: CustomSeriesRenderItem = (_, api) => {
    const { scale, left } = frameOf(api.getWidth(), api.getHeight());
    const fills = { skin: look.wash, hair: look.line, eye: look.surface, iris: look.muted, lip: look.line };
    return {
      type: 'group',
      children: STROKES.front.map(({ path, fill, isMirrored }) => ({
        type: 'path',
        shape: { pathData: path },
        x: isMirrored ? left + FACE.width * scale : left,
        y: MARGIN,
        scaleX: isMirrored ? -scale : scale,
        scaleY: scale,
        style: { fill: fill ? fills[fill] : 'none', stroke: look.muted, lineWidth: 0.8 },
      })),
    };
  };

  const drawSpot: CustomSeriesRenderItem = ({ dataIndex }, api) => {
    const { scale, left } = frameOf(api.getWidth(), api.getHeight());
    const spot = spots[dataIndex];
    const [x = 0, y = 0, value = 0] = spot?.value ?? [];
    const radius = (RADIUS.least + (RADIUS.most - RADIUS.least) * Math.sqrt(value / most)) * scale;
    const shade = api.visual('color');
    const colour = typeof shade === 'string' ? shade : look.muted;
    const [cx, cy] = [left + x * scale, MARGIN + y * scale];
    const glow = {
      type: 'circle' as const,
      shape: { cx, cy, r: radius * 0.7 },
      style: { fill: colour, opacity: 0.8, shadowBlur: radius * 0.7, shadowColor: colour },
    };
    if (!spot || x > FACE.width / 2) return glow;

    // A pair has one figure, on the left. What lies down the middle is named on the right.
    const x2 = left + (spot.isCentral ? FACE.width - LABEL_INSET : LABEL_INSET) * scale;
    const y2 = cy + (LABEL_LIFT[spot.zone] ?? 0);
    const text = {
      text: `${spot.name}\n${value}`,
      fill: look.text,
      font: `11px ${look.font}`,
      lineHeight: 13,
      align: spot.isCentral ? ('left' as const) : ('right' as const),
      verticalAlign: 'middle' as const,
    };
    return {
      type: 'group',
      children: [
        glow,
        { type: 'line', shape: { x1: cx, y1: cy, x2, y2 }, style: { stroke: look.muted, lineWidth: 0.6 } },
        { type: 'text', x: x2 + (spot.isCentral ? 4 : -4), y: y2, style: text },
      ],
    };
  };

  return {
    tooltip: { trigger: 'item' },
    visualMap: {
      seriesIndex: 1,
      dimension: 2,
      min: 0,
      max: most,
      inRange: { color: look.heat },
      text: [`${series[0]?.name}: ${most}`, '0'],
      textStyle: { color: look.muted },
      right: 4,
      top: 0,
      itemWidth: 8,
      itemHeight: 44,
      hoverLink: false,
    },
    series: [
      { type: 'custom', coordinateSystem: 'none', renderItem: drawFace, data: [0], silent: true },
      {
        type: 'custom',
        coordinateSystem: 'none',
        name: series[0]?.name,
        renderItem: drawSpot,
        data: spots,
        encode: { tooltip: 2 },
        z: 3,
      },
    ],
  };
}
