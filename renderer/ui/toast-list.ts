/** The toasts on screen, newest first. */
import type { ToastProps } from '@blueprintjs/core';

const MOST_AT_ONCE = 3;

interface ListedToast {
  key: string;
  props: ToastProps;
}

const watchers = new Set<() => void>();
let listed: readonly ListedToast[] = [];
let unnamedCount = 0;

function replaceList(next: readonly ListedToast[]): void {
  listed = next;
  for (const watcher of watchers) watcher();
}

/** One that would have timed out gives way before one that waits to be read. */
function withRoomForOne(toasts: readonly ListedToast[]): readonly ListedToast[] {
  if (toasts.length < MOST_AT_ONCE) return toasts;
  const leaving = toasts.findLast(({ props }) => props.timeout !== 0) ?? toasts.at(-1);
  return toasts.filter((each) => each !== leaving);
}

export const toastList = {
  read: (): readonly ListedToast[] => listed,
  watch: (watcher: () => void): (() => void) => {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  },
  /** A toast takes the place of one with the same key. */
  add: (props: ToastProps, key: string = `unnamed-${++unnamedCount}`): void =>
    replaceList(
      listed.some((each) => each.key === key)
        ? listed.map((each) => (each.key === key ? { key, props } : each))
        : [{ key, props }, ...withRoomForOne(listed)],
    ),
  remove: (key: string): void => replaceList(listed.filter((each) => each.key !== key)),
  clear: (): void => replaceList([]),
};
