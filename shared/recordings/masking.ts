/**
 * Rebuilds rrweb's events from an allow-list: no word, address, picture, style or script survives. The recorder
 * masks before it sends, the server before it keeps, and the player before it plays, each trusting nobody.
 */
import {
  EventType,
  type eventWithoutTime,
  type eventWithTime,
  type incrementalData,
  IncrementalSource,
  MouseInteractions,
} from '@rrweb/types';
import { z } from 'zod';
import { Attributes, maskAttributes, maskNode, maskText, NodeId, RecordedNode } from './masked-nodes.ts';

const Pixels = z.number().min(-1_000_000).max(1_000_000);
const Point = { id: NodeId, x: Pixels, y: Pixels };
const Side = z.int().min(1).max(10_000);
const Viewport = { width: Side, height: Side };

function maskChangedAttributes(given: Record<string, unknown>): Record<string, string | null> {
  return Object.fromEntries(
    Object.entries(maskAttributes(given)).map(([name, value]) => [
      name,
      value === null ? null : String(value),
    ]),
  );
}

const Change: z.ZodType<incrementalData> = z.discriminatedUnion('source', [
  z.object({
    source: z.literal(IncrementalSource.Mutation),
    texts: z.array(
      z.object({
        id: NodeId,
        value: z
          .string()
          .nullable()
          .transform((value) => maskText(value ?? '')),
      }),
    ),
    attributes: z.array(z.object({ id: NodeId, attributes: Attributes.transform(maskChangedAttributes) })),
    removes: z.array(z.object({ parentId: NodeId, id: NodeId })),
    adds: z.array(
      z.object({
        parentId: NodeId,
        nextId: NodeId.nullable(),
        node: RecordedNode.transform((node) => maskNode(node)),
      }),
    ),
  }),
  z.object({
    source: z.literal([IncrementalSource.MouseMove, IncrementalSource.TouchMove]),
    positions: z.array(z.object({ ...Point, timeOffset: z.number().min(-60_000).max(0) })).min(1),
  }),
  z.object({
    source: z.literal(IncrementalSource.MouseInteraction),
    type: z.enum(MouseInteractions),
    ...Point,
  }),
  z.object({ source: z.literal(IncrementalSource.Scroll), ...Point }),
  z.object({ source: z.literal(IncrementalSource.ViewportResize), ...Viewport }),
  z.object({
    source: z.literal(IncrementalSource.Input),
    id: NodeId,
    text: z.string().transform(maskText),
    isChecked: z.boolean().transform(() => false),
  }),
]);

const Event: z.ZodType<eventWithoutTime> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(EventType.Meta),
    data: z.object(Viewport).transform((size) => ({ ...size, href: '' })),
  }),
  z.object({
    type: z.literal(EventType.FullSnapshot),
    data: z.object({
      node: RecordedNode.transform((node) => maskNode(node)),
      initialOffset: z.object({ top: Pixels, left: Pixels }),
    }),
  }),
  z.object({ type: z.literal(EventType.IncrementalSnapshot), data: Change }),
  // Marks the passing of time while nothing happens.
  z.object({ type: z.literal(EventType.Load), data: z.object({}) }),
]);

const Timed = z.object({ timestamp: z.int().min(0) });

export function maskEvents(events: unknown[]): eventWithTime[] {
  return events.flatMap((given) => {
    const [{ data: event }, { data: time }] = [Event.safeParse(given), Timed.safeParse(given)];
    return event && time ? [{ ...event, ...time }] : [];
  });
}
