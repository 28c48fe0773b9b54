/** Saves what is typed as it is typed. What cannot be saved stays on screen until the person decides. */
import { useEffect, useState, useSyncExternalStore } from 'react';

import { ApiError } from '../../app/api-error.ts';
import { useUnsavedWork } from '../../app/unsaved.ts';
import { Watchers } from '../../app/watchers.ts';
import { toast } from '../../ui/toast.ts';

const PAUSE_MS = 600;
/** While the server cannot be reached. */
const RETRY_MS = 3000;

/** Which copy on the server a value began from. */
export interface Base {
  version: number;
  id?: string;
}

export interface Copy<Value> extends Base {
  value: Value;
}

export interface Draft<Value> extends Copy<Value> {
  status: 'saved' | 'saving' | 'failed';
  /** The last failure. It stays, through further typing, until a save succeeds. */
  error?: unknown;
}

type Send<Value> = (copy: Copy<Value>) => Promise<Base>;

export class Autosaver<Value> {
  #draft: Draft<Value>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending: Promise<void> | undefined;
  readonly #send: Send<Value>;
  readonly #watchers = new Watchers();

  constructor(stored: Copy<Value>, send: Send<Value>) {
    this.#draft = { ...stored, status: 'saved' };
    this.#send = send;
  }

  readonly read = (): Draft<Value> => this.#draft;

  readonly subscribe = this.#watchers.watch;

  #set(changes: Partial<Draft<Value>>): void {
    this.#draft = { ...this.#draft, ...changes };
    this.#watchers.tell();
  }

  readonly change = (value: Value): void => {
    this.#set({ value, status: 'saving' });
    this.#flushAfter(PAUSE_MS);
  };

  #flushAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), milliseconds);
  }

  async #sendUntilSaved(): Promise<void> {
    try {
      while (this.#draft.status !== 'saved') {
        const sent = this.#draft;
        this.#set({ status: 'saving' });
        const { version, id } = await this.#send(sent);
        this.#set({
          version,
          id,
          error: undefined,
          status: this.#draft.value === sent.value ? 'saved' : 'saving',
        });
      }
    } catch (error) {
      this.#set({ status: 'failed', error });
      const isRefusal = error instanceof ApiError && error.isRefusal;
      if (!isRefusal && !this.#watchers.isEmpty) this.#flushAfter(RETRY_MS);
    }
  }

  /** Answers whether everything is now saved. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#sending ??= this.#sendUntilSaved().finally(() => {
      this.#sending = undefined;
    });
    await this.#sending;
    return this.#draft.status === 'saved';
  }

  /** Takes the server's copy in place of what is on screen. */
  adopt({ value, version, id }: Copy<Value>): void {
    clearTimeout(this.#timer);
    this.#set({ value, version, id, status: 'saved', error: undefined });
  }

  /** Saves what is on screen over another copy, which the person has been shown. */
  saveOver({ version, id }: Base): Promise<boolean> {
    this.#set({ version, id, status: 'saving' });
    return this.flush();
  }
}

/** `send` is taken from the first render. A newer copy on the server is shown only while nothing here is unsaved. */
export function useAutosave<Value>(stored: Copy<Value>, send: Send<Value>): [Draft<Value>, Autosaver<Value>] {
  const [saver] = useState(() => new Autosaver(stored, send));
  const draft = useSyncExternalStore(saver.subscribe, saver.read);

  useEffect(() => {
    if (draft.status === 'saved' && stored.version > draft.version) saver.adopt(stored);
  }, [saver, stored, draft]);

  useEffect(
    () => () => {
      // A failed draft has already been warned of, and left on purpose.
      const { status, error } = saver.read();
      if (status === 'saved' || error) return;
      void saver
        .flush()
        .then(
          (isSaved) =>
            isSaved ||
            toast.notice('Your last change to that visit was not saved. Open it and check.', 'autosave'),
        );
    },
    [saver],
  );

  useUnsavedWork(() => saver.read().status === 'saving');
  return [draft, saver];
}
