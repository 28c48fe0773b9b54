import { getRecordingPlan } from '#shared/recordings/contract.ts';
import { getSettings, saveSettings } from '#shared/settings/contract.ts';

const BEGAN = 1_772_400_000_000;

/** `call` makes a call as a super admin. */
export async function switchRecording(call, isOn) {
  const { version } = await call(getSettings);
  await call(saveSettings, { version, flags: { 'web-session-replay-heatmap': isOn } });
}

/** Signs in until the lot falls as wanted. */
export async function signInRecorded(client, isRecorded = true) {
  while ((await client.call(getRecordingPlan)).isRecorded !== isRecorded) await client.signIn();
  return client;
}

export const element = (id, tagName, attributes = {}, childNodes = []) => ({
  id,
  type: 2,
  tagName,
  attributes,
  childNodes,
});

export const moment = (afterMs) => ({ type: 1, data: {}, timestamp: BEGAN + afterMs });

export const click = (across, down, page = 'shop') => ({ page, across, down, timestamp: BEGAN + 1000 });

/** The first part of a recording, as rrweb would make it with no masking. */
export function firstPart({ body = [], lengthMs = 9000, ...rest } = {}) {
  const node = { id: 1, type: 0, childNodes: [element(2, 'html', {}, [element(3, 'body', {}, body)])] };
  return {
    key: crypto.randomUUID().replaceAll('-', ''),
    position: 0,
    pages: ['shop'],
    events: [
      {
        type: 4,
        data: { href: 'https://clinic.test/shop?q=Quillfeather', width: 1280, height: 720 },
        timestamp: BEGAN,
      },
      { type: 2, data: { node, initialOffset: { top: 0, left: 0 } }, timestamp: BEGAN },
      moment(lengthMs),
    ],
    clicks: [],
    ...rest,
  };
}
