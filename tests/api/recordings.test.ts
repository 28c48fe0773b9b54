import { beforeEach, expect, test } from 'vitest';
import { forgetExpiredRecords } from '#server/features/jobs/tidying.ts';
import { isSampled } from '#server/features/recordings/keeping.ts';
import { DURATION } from '#shared/constants.ts';
import {
  deleteAllRecordings,
  deleteRecording,
  getHeatMap,
  getRecording,
  getRecordingPlan,
  listRecordings,
  saveRecordingPart,
} from '#shared/recordings/contract.ts';
import { addPractice } from '../support/builders.ts';
import { click, element, firstPart, moment, signInRecorded, switchRecording } from '../support/recordings.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
const asAdmin = (call, input) => world.admin.call(call, input);
const kept = async () => (await asAdmin(listRecordings)).items;
let nurse;

beforeEach(async () => {
  await world.admin.signIn();
  await switchRecording(asAdmin, true);
  await asAdmin(deleteAllRecordings);
  nurse = await signInRecorded(await (nurse ?? (await addPractice(world)).nurse).signIn());
});

const isKept = async (part) => (await nurse.call(saveRecordingPart, part)).isKept;

test('half of all sign-ins are recorded, and none while the flag is off', async () => {
  const sampled = Array.from({ length: 10_000 }, (_, index) => `sign-in ${index}`).filter(isSampled);
  expect(sampled.length / 10_000).toBeCloseTo(0.5, 1);

  await switchRecording(asAdmin, false);
  expect(await nurse.call(getRecordingPlan)).toEqual({ isRecorded: false });
  expect(await isKept(firstPart())).toBe(false);
  await switchRecording(asAdmin, true);
  await signInRecorded(nurse, false);
  expect(await isKept(firstPart())).toBe(false);
  expect(await kept()).toEqual([]);
});

test('a recording lasts from 8 seconds to 5 minutes, on listed pages, and its parts come once and in order', async () => {
  for (const wrong of [{ lengthMs: 7999 }, { pages: ['patients'] }, { events: ['words'] }])
    expect((await nurse.attempt(saveRecordingPart, firstPart(wrong))).status).toBe(400);
  expect(await kept()).toEqual([]);

  const first = firstPart({ lengthMs: 8000, clicks: [click(1, 1)] });
  const next = (position, afterMs) => ({
    ...first,
    position,
    pages: ['checkout'],
    events: [moment(afterMs)],
    clicks: [],
  });
  expect([await isKept(first), await isKept(first), await isKept(next(2, 9000))]).toEqual([
    true,
    true,
    false,
  ]);
  expect((await nurse.attempt(saveRecordingPart, next(1, 300_001))).status).toBe(400);
  expect(await isKept(next(1, 300_000))).toBe(true);
  expect(await kept()).toMatchObject([
    { role: 'nurse', pages: ['shop', 'checkout'], durationMs: 300_000, clickCount: 1 },
  ]);

  await signInRecorded(await nurse.signIn());
  expect(await isKept(next(2, 300_000))).toBe(false);
});

test('the server keeps only the shape of whatever it is sent', async () => {
  const name = 'Quillfeather';
  const words = (id) => ({ id, type: 3, textContent: `Ms ${name}` });
  const labels = [
    'title',
    'aria-label',
    'alt',
    'href',
    'src',
    'placeholder',
    'id',
    'style',
    'onclick',
    'data-name',
  ];
  const named = Object.fromEntries(labels.map((label) => [label, name]));
  const part = firstPart({
    body: [
      element(4, 'a', { ...named, class: 'tile' }, [words(5)]),
      element(6, 'input', { value: name, type: name }),
      element(7, 'canvas', { rr_dataURL: name, rr_width: '80px', rr_height: '40px' }),
      ...['script', 'style', 'title', 'svg', 'iframe', name].map((tag, at) =>
        element(10 + at, tag, named, [words(20 + at)]),
      ),
      { id: 30, type: 5, textContent: name },
    ],
  });
  const changes = [
    { source: 5, id: 6, text: name, isChecked: true },
    {
      source: 0,
      texts: [{ id: 5, value: name }],
      attributes: [{ id: 4, attributes: named }],
      removes: [],
      adds: [{ parentId: 3, nextId: null, node: words(31) }],
    },
    { source: 8, id: 11, adds: [{ rule: name }] },
  ];
  part.events.push(...changes.map((data) => ({ ...moment(500), type: 3, data })), {
    ...moment(600),
    type: 5,
    data: { tag: name },
  });
  await isKept(part);

  const { events } = await asAdmin(getRecording, (await kept())[0]);
  expect(JSON.stringify(events)).not.toMatch(/quillfeather|script|iframe/i);
  expect(events.map(({ type }) => type)).toEqual([4, 2, 3, 3, 1]);
  expect(events[1].data.node.childNodes[0].childNodes[0].childNodes.slice(0, 3)).toEqual([
    element(4, 'a', { class: 'tile' }, [{ id: 5, type: 3, textContent: '** ************' }]),
    element(6, 'input', { value: '************' }),
    element(7, 'img', { class: 'rr-block', rr_width: '80px', rr_height: '40px' }),
  ]);
});

test('clicks add up to a heat map, and go with their recording, by hand or after 14 days', async () => {
  await isKept(firstPart({ clicks: [click(500, 300), click(10, 10, 'checkout')] }));
  await isKept(firstPart({ clicks: [click(505, 310), click(900, 45)] }));
  const [latest] = await kept();
  expect(await asAdmin(getHeatMap)).toEqual({
    screens: [
      { screen: 'shop', count: 3 },
      { screen: 'checkout', count: 1 },
    ],
    map: {
      screen: 'shop',
      spots: [
        { across: 504, down: 310, count: 2 },
        { across: 904, down: 50, count: 1 },
      ],
      backdrop: { recordingId: latest.id, atMs: 1000 },
    },
  });

  await asAdmin(deleteRecording, latest);
  expect((await asAdmin(getHeatMap, { screen: 'shop' })).map.spots).toEqual([
    { across: 504, down: 310, count: 1 },
  ]);
  world.wait(14 * DURATION.day + 1);
  expect(await kept()).toEqual([]);
  await forgetExpiredRecords(world.server.services);
  for (const table of ['recordings', 'recordingParts', 'recordingClicks'])
    expect(await world.database.read.selectFrom(table).selectAll().execute()).toEqual([]);
});
