/** Loaded only once the server has said that this sign-in is recorded. */
import { record } from '@rrweb/record';
import { RECORDINGS } from '#shared/constants.ts';
import { MOST_PIXELS_DOWN, PARTS_ACROSS } from '#shared/recordings/contract.ts';
import type { RecordedPage } from '#shared/recordings/pages.ts';
import { Tape } from './tape.ts';

/** Whatever opens over a page, such as the search, the palette or the bell, can name a patient. */
const PRIVATE = 'body > :not(#root), dialog, .bp6-overlay, .top-search, .lock-cover';
const PICTURES = 'img, picture, svg, canvas, video, audio, iframe, object, embed';
/** These stay put while the page scrolls. */
const PINNED = '.sidebar, .top-bar';

export interface Recorder {
  notePage(page: RecordedPage): void;
  stop(): void;
}

/** Makes one recording, which ends when it is stopped, reaches its longest, or is turned away. */
export function startRecorder(): Recorder {
  const stopping = new AbortController();
  const { signal } = stopping;
  const tape = new Tape(() => stopping.abort());
  let page: RecordedPage | undefined;

  const stopObserving = record({
    emit: (event) => (signal.aborted ? undefined : tape.write(event)),
    blockSelector: `${PRIVATE}, ${PICTURES}`,
    maskAllInputs: true,
    inlineStylesheet: false,
    sampling: { scroll: 150, input: 'last' },
  });

  function noteClick({ target, detail, clientX, clientY, pageY }: MouseEvent): void {
    // A click with no count came from the keyboard, and has no place.
    if (!page || detail === 0 || !(target instanceof Element) || target.closest(PRIVATE)) return;
    const across = Math.round((clientX / innerWidth) * PARTS_ACROSS);
    const down = Math.round(target.closest(PINNED) ? clientY : pageY);
    if (across >= 0 && across <= PARTS_ACROSS && down >= 0 && down <= MOST_PIXELS_DOWN)
      tape.noteClick({ page, across, down, timestamp: Date.now() });
  }

  function stop(): void {
    if (!signal.aborted) tape.send();
    stopping.abort();
  }

  const timer = setInterval(() => (tape.isOver ? stop() : tape.send()), RECORDINGS.sendEveryMs);
  addEventListener('click', noteClick, { signal, capture: true, passive: true });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    stopObserving?.();
  });

  return {
    notePage(shown) {
      page = shown;
      if (!tape.isOver) tape.pages.add(shown);
    },
    stop,
  };
}
