import { app, session } from 'electron';
import { isAppUrl } from './origin.ts';

const ALLOWED_PERMISSIONS = new Set(['clipboard-sanitized-write']);

function stayInApp(event: { url: string; preventDefault(): void }): void {
  if (!isAppUrl(event.url) || new URL(event.url).pathname.startsWith('/api/')) event.preventDefault();
}

/** No page may leave the app, open a window, embed another page or reach the computer's devices. */
export function lockDown(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', stayInApp);
    contents.on('will-redirect', stayInApp);
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(ALLOWED_PERMISSIONS.has(permission)),
  );
  defaultSession.setPermissionCheckHandler((_, permission) => ALLOWED_PERMISSIONS.has(permission));
  // The spell checker would download its dictionaries from Google.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}
