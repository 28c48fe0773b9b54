/** The operating system's own notifications. */
import { Notification } from 'electron';
import type { SystemNotification } from '#shared/desktop/ipc.ts';

const MOST_KEPT = 50;

/** A Linux desktop reads tags in a notification's body, links included. */
function asPlainText(body: string): string {
  return process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
}

export class Notifications {
  /** A notification that nothing refers to is collected, and its click is then lost. */
  #shown: Notification[] = [];
  readonly #open: (path: string) => void;

  constructor(open: (path: string) => void) {
    this.#open = open;
  }

  get isSupported(): boolean {
    return Notification.isSupported();
  }

  show({ title, body, path }: SystemNotification): void {
    if (!this.isSupported) return;
    const notification = new Notification({ title, body: asPlainText(body) });
    notification.on('click', () => {
      notification.close();
      this.#open(path);
    });
    notification.show();
    if (this.#shown.push(notification) > MOST_KEPT) this.#shown.shift()?.close();
  }

  withdraw(): void {
    for (const notification of this.#shown.splice(0)) notification.close();
  }
}
