/** The toasts on screen, newest first. */
import type { ToastProps } from '@blueprintjs/core';
import { Watchers } from '../app/watchers.ts';

const MOST_OF_A_KIND = 3;

interface ListedToast {
  key: string;
  props: ToastProps;
}

const watchers = new Watchers();
let listed: readonly ListedToast[] = [];
let unnamedCount = 0;

function replaceList(next: readonly ListedToast[]): void {
  listed = next;
  watchers.tell();
}

const isLasting = ({ timeout }: ToastProps): boolean => timeout === 0;

/** Toasts that time out and those that wait to be read are counted apart, so neither pushes out the other. */
function withRoomFor(arriving: ToastProps): readonly ListedToast[] {
  const leaving = listed.filter(({ props }) => isLasting(props) === isLasting(arriving))[MOST_OF_A_KIND - 1];
  return listed.filter((each) => each !== leaving);
}

export const toastList = {
  read: (): readonly ListedToast[] => listed,
  watch: watchers.watch,
  /** A toast takes the place of one with the same key. */
  add: (props: ToastProps, key: string = `unnamed-${++unnamedCount}`): void =>
    replaceList(
      listed.some((each) => each.key === key)
        ? listed.map((each) => (each.key === key ? { key, props } : each))
        : [{ key, props }, ...withRoomFor(props)],
    ),
  remove: (key: string): void => replaceList(listed.filter((each) => each.key !== key)),
  clear: (): void => replaceList([]),
};
