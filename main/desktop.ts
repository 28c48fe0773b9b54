/** The one window, and everything native that it works with. */
import { type BrowserWindow, dialog, Menu, powerMonitor } from 'electron';
import { IPC_EVENT } from '#shared/desktop/ipc-names.ts';
import type { Connection, DesktopEvent, Place } from '#shared/desktop/ipc.ts';
import { countOf } from '#shared/values/text.ts';
import { Backends } from './backends.ts';
import { saveDiagnostics } from './diagnostics.ts';
import { Downloads } from './downloads.ts';
import { menuTemplate } from './menu.ts';
import { Notifications } from './notifications.ts';
import { closeViewers, print } from './printing.ts';
import { Restoring } from './restoring.ts';
import { askToRetry, offerToRestore } from './startup-failure.ts';
import { problemWithFeed, Updates } from './updates.ts';
import { bringToFront, createWindow } from './window.ts';

export class Desktop {
  readonly window: BrowserWindow = createWindow();
  readonly announce = (event: DesktopEvent): void => {
    if (!this.window.isDestroyed()) this.window.webContents.send(IPC_EVENT, event);
  };
  readonly downloads = new Downloads(this.window, this.announce);
  readonly updates = new Updates((update) => this.announce({ kind: 'update', update }));
  readonly restoring = new Restoring();
  readonly notifications = new Notifications((path) => {
    if (this.window.isDestroyed()) return;
    bringToFront(this.window);
    this.announce({ kind: 'notification', path });
  });
  readonly backends: Backends;

  #isKiosk = false;
  #places: Place[] = [];
  /** Held until the page is there to take it. */
  #pathToOpen: string | null = null;

  constructor(connection: Connection | undefined) {
    this.backends = new Backends(connection, {
      announce: this.announce,
      askToRetry,
      offerToRestore,
      follow: (state) => this.#follow(state),
    });
    this.showPlaces([]);
    this.window.on('close', (event) => (this.mayStopServer('Quit') ? undefined : event.preventDefault()));
    const away = (): void => this.announce({ kind: 'away' });
    powerMonitor.on('lock-screen', away).on('suspend', away);
  }

  open(path: string): void {
    if (this.#isKiosk) return;
    this.#pathToOpen = path;
    this.announce({ kind: 'link' });
  }

  takePathToOpen(): string | null {
    const path = this.#pathToOpen;
    this.#pathToOpen = null;
    return path;
  }

  showPlaces(places: Place[]): void {
    this.#places = places;
    const actions = {
      go: (path: string) => this.open(path),
      openPalette: () => this.announce({ kind: 'palette' }),
      lock: () => this.announce({ kind: 'lock' }),
      print: () => void this.#printPage(),
      saveDiagnostics: () => void this.saveDiagnostics(),
    };
    Menu.setApplicationMenu(
      this.#isKiosk ? null : Menu.buildFromTemplate(menuTemplate(this.window, places, actions)),
    );
  }

  saveDiagnostics(): Promise<void> {
    return saveDiagnostics(this.window, this.backends.current, this.updates.state);
  }

  /** Asks first, while other devices depend on this computer's server. */
  mayStopServer(action: string): boolean {
    const connected = this.backends.current?.embedded?.connectedDevices ?? 0;
    const message = `${countOf(connected, 'other device is', 'other devices are')} using Viridian through this computer.`;
    return (
      connected === 0 ||
      this.#confirm(
        message,
        'They will lose their connection until it is open here again.',
        `${action} anyway`,
      )
    );
  }

  /** The question is the system's own, so that no page can answer it. */
  changeFeed(feed: string): string | undefined {
    const problem = feed === '' ? undefined : problemWithFeed(feed);
    if (problem) return problem;
    if (this.updates.isBusy) return 'Wait for this check to finish.';
    const detail = `Whoever controls ${feed} will decide what runs on this computer.`;
    if (feed !== '' && !this.#confirm('Take updates from this address?', detail, 'Use this feed'))
      return 'Nothing was changed.';
    this.updates.setFeed(feed);
    return undefined;
  }

  /** Answers what went wrong. As for a feed, the question is the system's own. */
  async restore(passphrase: string): Promise<string | null> {
    const detail = 'What is here now is set aside in the data folder, and is not deleted.';
    const isRefused =
      this.#isKiosk ||
      (this.restoring.wouldReplaceData &&
        !this.#confirm("Replace this computer's data?", detail, 'Restore')) ||
      !this.mayStopServer('Restore');
    return isRefused
      ? 'Nothing was changed.'
      : this.backends.replaceLocal(() => this.restoring.run(passphrase));
  }

  async restartToUpdate(): Promise<void> {
    if (this.updates.state.status !== 'ready' || !this.mayStopServer('Restart')) return;
    await this.close();
    this.updates.install();
  }

  async close(): Promise<void> {
    this.notifications.withdraw();
    await this.downloads.cancelAll();
    await this.backends.close();
  }

  async #printPage(): Promise<void> {
    const message = await print(this.window.webContents);
    if (message) await dialog.showMessageBox(this.window, { message });
  }

  #confirm(message: string, detail: string, action: string): boolean {
    return (
      dialog.showMessageBoxSync(this.window, {
        type: 'warning',
        message,
        detail,
        buttons: ['Cancel', action],
        cancelId: 0,
      }) === 1
    );
  }

  #follow({ isKiosk, isOpen }: { isKiosk: boolean; isOpen: boolean }): void {
    if (this.window.isDestroyed()) return;
    if (!isOpen) {
      closeViewers(this.window);
      this.notifications.withdraw();
    }
    if (isKiosk === this.#isKiosk) return;
    this.#isKiosk = isKiosk;
    this.window.setKiosk(isKiosk);
    this.showPlaces(this.#places);
  }
}
