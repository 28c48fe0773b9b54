import { type BrowserWindow, ipcMain, type IpcMainInvokeEvent, shell } from 'electron';
import { IPC_EVENT, IPC_PREFIX } from '#shared/desktop/ipc-names.ts';
import {
  type Channel,
  type ChannelInput,
  type ChannelResult,
  CHANNELS,
  type DesktopEvent,
} from '#shared/desktop/ipc.ts';
import type { Backends } from './backend.ts';
import { isAppUrl } from './origin.ts';
import { saveFile } from './save-file.ts';

type Answers = { [Name in Channel]: (input: ChannelInput<Name>) => Promise<ChannelResult<Name>> };
type Parsers = { [Name in Channel]: { input: { parse(value: unknown): ChannelInput<Name> } } };

const parsers: Parsers = CHANNELS;
const isChannel = (name: string): name is Channel => name in CHANNELS;

function answersFor(window: BrowserWindow, backends: Backends): Answers {
  return {
    'connection:read': async () => backends.current?.connection ?? null,
    'connection:choose': async (connection) => ({ problem: (await backends.choose(connection)) ?? null }),
    'setup:code': async () => (await backends.current?.setupCode()) ?? null,
    'session:is-remembered': async () => backends.current?.credentials.isRemembered ?? false,
    'session:forget': async () => backends.current?.credentials.forget(),
    'link:open': ({ url }) => shell.openExternal(url),
    'file:save': async ({ url }) =>
      backends.current ? saveFile(window, backends.current, url) : { outcome: 'unreachable' },
  };
}

/** Only the top frame of the app's own window, showing the app's own page. */
function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  return sender === window.webContents && senderFrame === sender.mainFrame && isAppUrl(senderFrame.url);
}

export function answerRenderer(window: BrowserWindow, backends: Backends): void {
  const answers = answersFor(window, backends);
  const answer = <Name extends Channel>(name: Name, input: unknown): Promise<ChannelResult<Name>> =>
    answers[name](parsers[name].input.parse(input));

  for (const name of Object.keys(CHANNELS).filter(isChannel)) {
    ipcMain.handle(IPC_PREFIX + name, async (event, input: unknown) => {
      if (!isTrusted(event, window)) throw new Error('This sender is not trusted.');
      return CHANNELS[name].result.parse(await answer(name, input));
    });
  }
}

export function tellRenderer(window: BrowserWindow, event: DesktopEvent): void {
  if (!window.isDestroyed()) window.webContents.send(IPC_EVENT, event);
}
