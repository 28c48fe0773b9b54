/** Takes a recording in, part by part, within the limits that the recorder is meant to keep. */
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { DURATION, RECORDINGS, SESSION_RECORDING } from '#shared/constants.ts';
import type { saveRecordingPart } from '#shared/recordings/contract.ts';
import { maskEvents } from '#shared/recordings/masking.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { invalid } from '../../refusal.ts';
import { sha256 } from '../../services/secrets.ts';
import type { Actor } from '../auth/actor.ts';
import { readFlags } from '../settings/settings.ts';

type PartInput = z.output<typeof saveRecordingPart.input>;

interface Packed {
  packedEvents: string;
  bytes: number;
  firstMs: number;
  lastMs: number;
}

/** A sign-in's id is random, so its hash draws the lot, and every node and reload agrees. */
export function isSampled(sessionId: string): boolean {
  return Number.parseInt(sha256(sessionId).slice(0, 8), 16) % 100 < SESSION_RECORDING.samplePercent;
}

export async function isRecorded(db: Db, { sessionId, embedSiteId }: Actor): Promise<boolean> {
  return embedSiteId === null && isSampled(sessionId) && (await readFlags(db))['web-session-replay-heatmap'];
}

export async function packEvents(given: unknown[]): Promise<Packed> {
  const events = maskEvents(given).toSorted((one, other) => one.timestamp - other.timestamp);
  const [first, last] = [events[0], events.at(-1)];
  if (!first || !last) throw invalid({ events: 'None of these is an event that can be played.' });
  const json = JSON.stringify(events);
  const packedEvents = (await promisify(gzip)(json)).toString('base64');
  return { packedEvents, bytes: json.length, firstMs: first.timestamp, lastMs: last.timestamp };
}

export async function unpackEvents(packedEvents: string): Promise<unknown[]> {
  const json = await promisify(gunzip)(Buffer.from(packedEvents, 'base64'));
  return z.array(z.unknown()).parse(JSON.parse(json.toString()));
}

/** The recording that a part belongs to, locked. It is begun by its first part, if the sign-in has room. */
async function claimRecording(
  { root, now, actor }: RootChange & { actor: Actor },
  { key, position }: PartInput,
  { firstMs }: Packed,
): Promise<Tables['recordings'] | undefined> {
  const identity = { signInHash: sha256(`recording ${actor.sessionId}`), clientKey: key };
  const earlier = await root
    .selectFrom('recordings')
    .select('id')
    .where('signInHash', '=', identity.signInHash)
    .execute();
  if (position === 0 && earlier.length < RECORDINGS.mostASignIn)
    await root
      .insertInto('recordings')
      .values({
        id: newId(),
        ...identity,
        role: actor.role,
        pages: '',
        firstEventMs: firstMs,
        durationMs: 0,
        partCount: 0,
        bytes: 0,
        createdAt: now,
        expiresAt: addMilliseconds(now, RECORDINGS.keptDays * DURATION.day),
      })
      .onConflict((clash) => clash.doNothing())
      .execute();
  return root
    .updateTable('recordings')
    .set({ clientKey: key })
    .where((row) => row.and(identity))
    .returningAll()
    .executeTakeFirst();
}

/** Answers whether the part is kept. One that is sent twice is kept once. */
export async function keepPart(
  change: RootChange & { actor: Actor },
  input: PartInput,
  part: Packed,
): Promise<boolean> {
  const { root } = change;
  const { position } = input;
  const recording = await claimRecording(change, input, part);
  if (!recording || position > recording.partCount) return false;
  if (position < recording.partCount) return true;

  const { id: recordingId, firstEventMs } = recording;
  const [durationMs, bytes] = [part.lastMs - firstEventMs, recording.bytes + part.bytes];
  const { minMs, maxMs } = SESSION_RECORDING;
  if (part.firstMs < firstEventMs || durationMs < minMs || durationMs > maxMs)
    throw invalid({
      events: `A recording lasts from ${minMs / DURATION.second} seconds to ${maxMs / DURATION.minute} minutes.`,
    });
  if (bytes > RECORDINGS.mostBytes) return false;

  const pages = [...new Set([...recording.pages.split(',').filter(Boolean), ...input.pages])].join();
  await root
    .updateTable('recordings')
    .set({ pages, durationMs, bytes, partCount: position + 1 })
    .where('id', '=', recordingId)
    .execute();
  await root
    .insertInto('recordingParts')
    .values({ recordingId, position, packedEvents: part.packedEvents })
    .execute();
  const clicks = input.clicks
    .map(({ timestamp, ...click }) => ({ recordingId, ...click, atMs: timestamp - firstEventMs }))
    .filter(({ atMs }) => atMs >= 0 && atMs <= durationMs);
  if (clicks.length > 0) await root.insertInto('recordingClicks').values(clicks).execute();
  return true;
}
