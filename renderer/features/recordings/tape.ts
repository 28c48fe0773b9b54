/** One recording on its way to the server: masked as it is written, and sent in parts. */
import { EventType, type eventWithTime } from '@rrweb/types';
import { v4 as randomUuid } from 'uuid';
import { RECORDINGS, SESSION_RECORDING } from '#shared/constants.ts';
import { type Click, MOST_CLICKS_A_PART, saveRecordingPart } from '#shared/recordings/contract.ts';
import { maskEvents } from '#shared/recordings/masking.ts';
import type { RecordedPage } from '#shared/recordings/pages.ts';
import { sendQuietly } from '../../app/api.ts';

export class Tape {
  readonly pages = new Set<RecordedPage>();

  readonly #key = randomUuid().replaceAll('-', '');
  readonly #onRefused: () => void;
  #startedAt: number | undefined;
  #events: eventWithTime[] = [];
  #clicks: Click[] = [];
  #bytes = 0;
  #position = 0;
  #isFull = false;
  #sending = Promise.resolve();

  constructor(onRefused: () => void) {
    this.#onRefused = onRefused;
  }

  get #ageMs(): number {
    return Date.now() - (this.#startedAt ?? Date.now());
  }

  get isOver(): boolean {
    return this.#isFull || this.#ageMs >= SESSION_RECORDING.maxMs;
  }

  write(given: eventWithTime): void {
    const [event] = this.isOver ? [] : maskEvents([given]);
    if (!event) return;
    this.#startedAt ??= event.timestamp;
    const bytes = JSON.stringify(event).length;
    if (this.#bytes + bytes > RECORDINGS.mostPartBytes) this.send();
    // Nothing after a missing event could be played.
    if (this.#bytes + bytes > RECORDINGS.mostPartBytes) this.#isFull = true;
    if (this.#isFull) return;
    this.#events.push(event);
    this.#bytes += bytes;
  }

  noteClick(click: Click): void {
    if (!this.isOver && this.#clicks.length < MOST_CLICKS_A_PART) this.#clicks.push(click);
  }

  /** Sends what is new. Nothing leaves before the recording has its shortest length. */
  send(): void {
    const ageMs = Math.min(this.#ageMs, SESSION_RECORDING.maxMs);
    const isNew = this.#events.length + this.#clicks.length > 0;
    if (this.#startedAt === undefined || ageMs < SESSION_RECORDING.minMs || !isNew) return;
    const part = {
      key: this.#key,
      position: this.#position++,
      pages: [...this.pages],
      events: [...this.#events, { type: EventType.Load, data: {}, timestamp: this.#startedAt + ageMs }],
      clicks: this.#clicks,
    };
    [this.#events, this.#clicks, this.#bytes] = [[], [], 0];
    this.#sending = this.#sending.then(async () =>
      (await sendQuietly(saveRecordingPart, part))?.isKept ? undefined : this.#onRefused(),
    );
  }
}
