import { type BrowserWindow, ipcMain, type IpcMainInvokeEvent, session, shell } from 'electron';
import { withoutMessage } from '#shared/desktop/faults.ts';
import { IPC_PREFIX } from '#shared/desktop/ipc-names.ts';
import {
  type Channel,
  type ChannelInput,
  type ChannelResult,
  CHANNELS,
  type Failed,
} from '#shared/desktop/ipc.ts';

import type { Backend } from './backend.ts';
import type { Desktop } from './desktop.ts';
import { log, logFault } from './log.ts';
import { readCopyState, sendUnsent } from './offline/cart.ts';
import { copyCatalogue } from './offline/sync.ts';
import { isAppUrl } from './origin.ts';
import { chooseBackupFolder } from './restoring.ts';
import { failureOf, Refused } from './server-calls.ts';

type Answers = { [Name in Channel]: (input: ChannelInput<Name>) => Promise<ChannelResult<Name>> };
type Parsers = { [Name in Channel]: { input: { parse(value: unknown): ChannelInput<Name> } } };

const parsers: Parsers = CHANNELS;
const isChannel = (name: string): name is Channel => name in CHANNELS;

function answersFor(desktop: Desktop): Answers {
  const { backends, downloads, notifications, updates } = desktop;
  let lastErrand: Promise<unknown> = Promise.resolve();

  /** Work with the server on the page's behalf. Errands take turns, so that two never send one cart change. */
  function errand<Result>(work: (backend: Backend) => Promise<Result>): Promise<Result | Failed> {
    const outcome = lastErrand
      .then(() => backends.require())
      .then(work)
      .catch((error: unknown) => {
        if (!(error instanceof Refused)) logFault('An errand failed', error);
        return failureOf(error);
      });
    lastErrand = outcome;
    return outcome;
  }

  return {
    'connection:read': async () => backends.current?.connection ?? null,
    'connection:choose': (choice) => backends.choose(choice, () => desktop.mayStopServer('Change')),
    'connection:own-address': async () => (await backends.current?.embedded?.origin()) ?? null,
    'connection:reach': async () => backends.current?.line.reach ?? 'up',
    'backup:choose-folder': () => chooseBackupFolder(desktop.window),
    'backup:choose-file': () => desktop.restoring.chooseFile(desktop.window),
    'backup:restore': async ({ passphrase }) => ({ problem: await desktop.restore(passphrase) }),
    'setup:code': async () => (await backends.current?.embedded?.ready)?.setupCode ?? null,
    'session:is-remembered': async () => backends.current?.seats.isRemembered ?? false,
    'session:forget': async () => backends.current?.seats.forget(),
    'session:waiting': async () => backends.current?.seats.waitingPeople ?? [],
    'session:switch': async ({ userId }) => backends.current?.seats.switchTo(userId),
    'device:is-kept': async () => backends.current?.pairing.isKept ?? false,
    'offline:read': async ({ clinicId }) => readCopyState(await backends.require(), clinicId),
    'offline:copy': ({ clinicId }) => errand((backend) => copyCatalogue(backend, clinicId).then(() => null)),
    'offline:send-cart': () => errand(async (backend) => ({ notes: await sendUnsent(backend) })),
    async 'caches:clear'() {
      backends.current?.copy?.distrust();
      await Promise.all([session.defaultSession.clearCache(), session.defaultSession.clearCodeCaches({})]);
    },
    'link:open': ({ url }) => shell.openExternal(url),
    'link:take': async () => desktop.takePathToOpen(),
    'menu:places': async (places) => desktop.showPlaces(places),
    'notification:is-supported': async () => notifications.isSupported,
    'notification:show': async (notification) => notifications.show(notification),
    'notification:withdraw': async () => notifications.withdraw(),
    'file:save': async ({ id, url }) => downloads.save(await backends.require(), id, url),
    'file:save-picture': ({ id, fileName, bytes }) => downloads.savePicture(id, fileName, bytes),
    'file:act': async ({ id, action }) => ({ problem: (await downloads.act(id, action)) ?? null }),
    'update:read': async () => updates.state,
    'update:check': () => updates.check(),
    'update:set-feed': async ({ feed }) => ({ problem: desktop.changeFeed(feed.trim()) ?? null }),
    'update:install': () => desktop.restartToUpdate(),
    'fault:log': async ({ stack }) => log(`A fault in the page: ${withoutMessage(stack)}`),
    'diagnostics:save': () => desktop.saveDiagnostics(),
  };
}

/** Only the top frame of the app's own window, showing the app's own page. */
function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  return sender === window.webContents && senderFrame === sender.mainFrame && isAppUrl(senderFrame.url);
}

export function answerRenderer(desktop: Desktop): void {
  const answers = answersFor(desktop);
  const answer = <Name extends Channel>(name: Name, input: unknown): Promise<ChannelResult<Name>> =>
    answers[name](parsers[name].input.parse(input));

  for (const name of Object.keys(CHANNELS).filter(isChannel)) {
    ipcMain.handle(IPC_PREFIX + name, async (event, input: unknown) => {
      if (!isTrusted(event, desktop.window)) throw new Error('This sender is not trusted.');
      return CHANNELS[name].result.parse(await answer(name, input));
    });
  }
}
