import { app, dialog } from 'electron';
import { registerAppScheme, serveApp } from './app-protocol.ts';
import { Backends } from './backend.ts';
import { answerRenderer, tellRenderer } from './ipc.ts';
import { APP_ORIGIN } from './origin.ts';
import { readPreferences } from './preferences.ts';
import { lockDown } from './security.ts';
import { askToRetry } from './startup-failure.ts';
import { bringToFront, createWindow } from './window.ts';

function open(): void {
  lockDown();
  const window = createWindow();
  // --demo is for this launch alone: the next plain one returns to the saved connection.
  const connection = process.argv.includes('--demo')
    ? { kind: 'demo' as const }
    : readPreferences().connection;
  const backends = new Backends(connection, { announce: (event) => tellRenderer(window, event), askToRetry });
  serveApp(backends);
  answerRenderer(window, backends);
  void window.loadURL(`${APP_ORIGIN}/`);

  // A launch that comes while this one is still shutting down would otherwise open nothing.
  app.on('second-instance', () => (window.isDestroyed() ? app.relaunch() : bringToFront(window)));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backends.close().finally(() => app.exit());
  });
}

if (app.requestSingleInstanceLock()) {
  registerAppScheme();
  app
    .whenReady()
    .then(open)
    .catch((error: unknown) => {
      dialog.showErrorBox('Viridian could not open', String(error));
      app.exit(1);
    });
} else {
  app.quit();
}
