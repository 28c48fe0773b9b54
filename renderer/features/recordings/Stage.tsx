import '@rrweb/replay/dist/style.css';
import './recordings.css';
import { NonIdealState } from '@blueprintjs/core';
import type { Replayer } from '@rrweb/replay';
import { ReplayerEvents } from '@rrweb/types';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { z } from 'zod';
import { openPlayer } from './player.ts';

const Size = z.object({ width: z.number(), height: z.number() });
export type Size = z.infer<typeof Size>;

/** Room for the page's heading and the controls. */
const ROOM_ABOVE_PX = 270;

interface Props {
  events: unknown[];
  /** It must keep its identity, or the player starts afresh. */
  onReady: (player: Replayer) => void;
  /** Shows this much of the page, unscrolled, in place of what the person's window showed. */
  pageHeight?: number;
  /** Drawn over the page. */
  children?: (size: Size) => ReactNode;
}

/** A recorded window, shrunk to fit. */
export function Stage({ events, onReady, pageHeight, children }: Props): ReactElement {
  const [recorded, setRecorded] = useState<Size>({ width: 1, height: 1 });
  const [room, setRoom] = useState(0);
  const [isBroken, setIsBroken] = useState(false);

  const measure = useCallback((stage: HTMLElement | null) => {
    if (!stage) return undefined;
    const observer = new ResizeObserver(() => setRoom(stage.clientWidth));
    observer.observe(stage);
    return () => observer.disconnect();
  }, []);
  const mount = useCallback(
    (root: HTMLElement | null) => {
      if (!root) return undefined;
      const player = openPlayer(root, events);
      setIsBroken(!player);
      if (!player) return undefined;
      player.on(ReplayerEvents.Resize, (size) => setRecorded(Size.parse(size)));
      onReady(player);
      return () => player.destroy();
    },
    [events, onReady],
  );

  const size = { width: recorded.width, height: Math.max(recorded.height, pageHeight ?? 0) };
  const fitsWindow = pageHeight === undefined ? Math.max(innerHeight - ROOM_ABOVE_PX, 300) / size.height : 1;
  const scale = Math.min(1, room / size.width, fitsWindow);
  return (
    <div ref={measure} className="stage">
      {isBroken && <NonIdealState icon="video" title="This recording holds no page" />}
      <div style={{ width: size.width * scale, height: size.height * scale }}>
        <div className="stage-window" style={{ ...size, scale }}>
          <div ref={mount} />
          {children?.(size)}
        </div>
      </div>
    </div>
  );
}
