import { z } from 'zod';
import { Role } from '../access/roles.ts';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Saved } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { RECORDINGS } from '../constants.ts';
import { RecordedPage } from './pages.ts';

/** A click's `across` is this many parts of the window's width. */
export const PARTS_ACROSS = 1000;
export const MOST_CLICKS_A_PART = 200;
export const MOST_PIXELS_DOWN = 20_000;

const Events = z.array(z.unknown()).describe("rrweb's events, masked.");

export const Click = z.object({
  page: RecordedPage,
  across: z.int().min(0).max(PARTS_ACROSS).describe("Thousandths of the window's width."),
  down: z.int().min(0).max(MOST_PIXELS_DOWN).describe('Pixels from the top of the page.'),
  timestamp: z.int(),
});
export type Click = z.infer<typeof Click>;

export const getRecordingPlan = query({
  summary: 'Whether this sign-in is among those that are recorded',
  path: '/api/v1/recordings/plan',
  input: NoInput,
  result: z.object({ isRecorded: z.boolean() }),
});

export const saveRecordingPart = command({
  summary: "Add to one of this sign-in's recordings. The server masks it again",
  path: '/api/v1/recordings/parts',
  input: z.object({
    key: z
      .string()
      .regex(/^[\da-f]{32}$/)
      .describe('Random, and the same for each part of a recording.'),
    position: z
      .int()
      .min(0)
      .max(RECORDINGS.mostParts - 1),
    pages: z.array(RecordedPage).min(1).max(RecordedPage.options.length),
    events: Events.min(1),
    clicks: z.array(Click).max(MOST_CLICKS_A_PART),
  }),
  result: z.object({ isKept: z.boolean().describe('False tells the recorder to stop.') }),
});

export const Recording = z.object({
  id: z.uuid(),
  role: Role,
  pages: z.array(RecordedPage),
  durationMs: z.int(),
  clickCount: z.int(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});
export type Recording = z.infer<typeof Recording>;

export const listRecordings = query({
  summary: 'The screen recordings that are still kept',
  path: '/api/v1/recordings',
  input: listInput(['createdAt', 'durationMs'], 'desc'),
  result: pageOf(Recording),
});

export const getRecording = query({
  summary: 'One recording, with its events',
  path: '/api/v1/recordings/:id',
  input: ById,
  result: Recording.extend({ events: Events }),
});

export const deleteRecording = command({
  summary: 'Delete a recording and its clicks',
  method: 'DELETE',
  path: '/api/v1/recordings/:id',
  input: ById,
  result: Saved,
});

export const deleteAllRecordings = command({
  summary: 'Delete every recording and click',
  method: 'DELETE',
  path: '/api/v1/recordings',
  input: NoInput,
  result: z.object({ count: z.int() }),
});

export const HeatMap = z.object({
  screen: RecordedPage,
  spots: z.array(z.object({ across: z.int(), down: z.int(), count: z.int() })),
  backdrop: z
    .object({ recordingId: z.uuid(), atMs: z.int() })
    .describe('The latest moment at which someone clicked on it.'),
});
export type HeatMap = z.infer<typeof HeatMap>;

export const getHeatMap = query({
  summary: 'Where people click on one screen, by default the most clicked',
  path: '/api/v1/recordings/heat-map',
  input: z.object({ screen: RecordedPage.optional() }),
  result: z.object({
    screens: z.array(z.object({ screen: RecordedPage, count: z.int() })),
    map: HeatMap.nullable(),
  }),
});
