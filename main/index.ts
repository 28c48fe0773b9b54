import { app, dialog } from 'electron';
import { LINK_SCHEME, pathOfAppLink } from '#shared/desktop/app-links.ts';
import { VERSION } from '#shared/version.ts';
import { registerAppScheme, serveApp } from './app-protocol.ts';
import { Desktop } from './desktop.ts';
import { watchForFaults } from './faults.ts';
import { answerRenderer } from './ipc.ts';
import { log } from './log.ts';
import { APP_ORIGIN } from './origin.ts';
import { forgetConnection, readPreferences } from './preferences.ts';
import { lockDown } from './security.ts';
import { bringToFront } from './window.ts';

function open(): Desktop {
  log(`Viridian ${VERSION} opened.`);
  lockDown();
  // From a checkout, this would register bare Electron.
  if (app.isPackaged) app.setAsDefaultProtocolClient(LINK_SCHEME);
  // Windows shows notifications only from an app that goes by its installer's `appId`.
  if (process.platform === 'win32') app.setAppUserModelId('app.viridian.desktop');
  // The way out for a kiosk whose server is gone for good.
  if (process.argv.includes('--change-server')) forgetConnection();
  // --demo is for this launch alone: the next plain one returns to the saved connection.
  const desktop = new Desktop(
    process.argv.includes('--demo') ? { kind: 'demo' } : readPreferences().connection,
  );
  serveApp(desktop.backends);
  answerRenderer(desktop);
  void desktop.window.loadURL(`${APP_ORIGIN}/`);

  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void desktop.close().finally(() => app.exit());
  });
  return desktop;
}

function start(): void {
  registerAppScheme();
  let opened: Desktop | undefined;
  watchForFaults(() => opened?.backends.current);
  const opening = app.whenReady().then(() => (opened = open()));
  opening.catch((error: unknown) => {
    dialog.showErrorBox('Viridian could not open', String(error));
    app.exit(1);
  });

  async function followLink(args: string[]): Promise<void> {
    const desktop = await opening;
    // A launch that comes while this one is still shutting down would otherwise open nothing.
    if (desktop.window.isDestroyed()) return app.relaunch();
    const path = args.map(pathOfAppLink).find(Boolean);
    if (path) desktop.open(path);
    return bringToFront(desktop.window);
  }
  app.on('second-instance', (_, args) => void followLink(args));
  app.on('open-url', (_, url) => void followLink([url]));
  if (process.argv.some(pathOfAppLink)) void followLink(process.argv);
}

if (app.requestSingleInstanceLock()) start();
else app.quit();
