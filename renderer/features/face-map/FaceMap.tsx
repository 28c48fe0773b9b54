import './face-map.css';
import { SegmentedControl } from '@blueprintjs/core';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useState } from 'react';
import {
  FACE,
  FaceView,
  MIRROR,
  pointColour,
  type Spot,
  STROKES,
  VIEW_LABELS,
} from '#shared/face-map/face.ts';
import { roundWithin } from '#shared/values/decimal.ts';
import { formatAmount } from '#shared/values/quantity.ts';
import { countOf } from '#shared/values/text.ts';
import { type Point, totalsByProduct } from '#shared/visits/chart.ts';

const POINT_RADIUS = 9;
const STEPS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEP = { usual: 6, withShift: 1 };

export function colourOf(points: Point[], productId: string): string {
  return pointColour(totalsByProduct(points).findIndex((total) => total.productId === productId));
}

export interface Charting {
  /** The index of the point that is picked out. */
  selected: number | undefined;
  /** What placing a point here would chart. */
  describe: (spot: Spot) => string;
  onPlace: (spot: Spot) => void;
  onSelect: (index: number) => void;
  onRemove: (index: number) => void;
}

interface FaceProps {
  view: FaceView;
  points: Point[];
  selected?: number;
  cursor?: { x: number; y: number };
}

function Face({ view, points, selected, cursor }: FaceProps): ReactElement {
  return (
    <svg className="face" viewBox={`0 0 ${FACE.width} ${FACE.height}`} aria-hidden>
      {STROKES[view].map(({ path, fill, isMirrored }) => (
        <path
          key={path + isMirrored}
          d={path}
          className={fill && `fill-${fill}`}
          transform={isMirrored ? MIRROR : undefined}
        />
      ))}
      {view === 'front' && (
        <g className="side-mark">
          <text x={24} y={250}>
            Right
          </text>
          <text x={FACE.width - 24} y={250}>
            Left
          </text>
        </g>
      )}
      {Array.from(points.entries(), ([index, { spot, productId, quantity }]) => {
        if (spot?.view !== view) return null;
        const dose = formatAmount(quantity).replace(/^0/, '');
        return (
          <g key={index} className="point" transform={`translate(${spot.x} ${spot.y})`}>
            <circle r={POINT_RADIUS} fill={colourOf(points, productId)} />
            <text y={3.2} fontSize={dose.length > 2 ? 7.5 : 9.5}>
              {dose}
            </text>
            {index === selected && (
              <ellipse className="selection" rx={POINT_RADIUS + 2.5} ry={POINT_RADIUS + 2.5} />
            )}
          </g>
        );
      })}
      {cursor && (
        <path className="face-cursor" d={`M${cursor.x - 9} ${cursor.y}h18M${cursor.x} ${cursor.y - 9}v18`} />
      )}
    </svg>
  );
}

function spotOf({ clientX, clientY, currentTarget }: MouseEvent, view: FaceView): Spot {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const scale = FACE.width / width;
  return {
    view,
    x: roundWithin((clientX - left) * scale, FACE.width),
    y: roundWithin((clientY - top) * scale, FACE.height),
  };
}

function Canvas({ view, points, charting }: FaceProps & { charting: Charting }): ReactElement {
  const { selected, describe, onPlace, onSelect, onRemove } = charting;
  const [cursor, setCursor] = useState({ x: FACE.width / 2, y: 132 });
  const [isAiming, setIsAiming] = useState(false);

  function act(spot: Spot): void {
    const under = points.findLastIndex(
      (point) =>
        point.spot?.view === view && Math.hypot(point.spot.x - spot.x, point.spot.y - spot.y) < POINT_RADIUS,
    );
    if (under < 0) onPlace(spot);
    else onSelect(under);
  }

  function aim(spot: { x: number; y: number }): void {
    setCursor({ x: roundWithin(spot.x, FACE.width), y: roundWithin(spot.y, FACE.height) });
    setIsAiming(true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const length = event.shiftKey ? STEP.withShift : STEP.usual;
    if (step) aim({ x: cursor.x + step[0] * length, y: cursor.y + step[1] * length });
    else if (['Delete', 'Backspace'].includes(event.key) && selected !== undefined) onRemove(selected);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <button
        type="button"
        aria-label={`Face map, ${VIEW_LABELS[view].toLowerCase()}. Arrow keys aim, Enter places a point, and Delete removes it.`}
        // A click made with the keyboard has no position of its own.
        onClick={(event) => act(event.detail === 0 ? { view, ...cursor } : spotOf(event, view))}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => aim(spotOf(event, view))}
        onPointerLeave={() => setIsAiming(false)}
        onBlur={() => setIsAiming(false)}
      >
        <Face view={view} points={points} selected={selected} cursor={cursor} />
      </button>
      <output>
        {isAiming ? describe({ view, ...cursor }) : 'Click or tap the face, or use the arrow keys and Enter.'}
      </output>
    </>
  );
}

/** With `charting`, points are placed on it. */
export function FaceMap({ points, charting }: { points: Point[]; charting?: Charting }): ReactElement {
  const [view, setView] = useState<FaceView>(points.find(({ spot }) => spot)?.spot?.view ?? 'front');
  const countIn = (wanted: FaceView): number => points.filter(({ spot }) => spot?.view === wanted).length;
  const options = FaceView.options.map((each) => ({
    value: each,
    label: `${VIEW_LABELS[each]}${countIn(each) > 0 ? ` (${countIn(each)})` : ''}`,
  }));
  return (
    <div className="face-map">
      <SegmentedControl
        size="small"
        aria-label="View of the face"
        options={options}
        value={view}
        onValueChange={(value) => setView(FaceView.parse(value))}
      />
      {charting ? (
        <Canvas view={view} points={points} charting={charting} />
      ) : (
        <>
          <Face view={view} points={points} />
          <span className="visually-hidden">{countOf(countIn(view), 'point')} on this view of the face.</span>
        </>
      )}
    </div>
  );
}
