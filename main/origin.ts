export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://viridian`;

export function isAppUrl(url: string): boolean {
  return url.startsWith(`${APP_ORIGIN}/`);
}

/** Set by `npm run dev`, which serves the renderer with hot reload. Any other build ignores it. */
export const DEV_SERVER_URL: string | undefined = import.meta.env.DEV
  ? process.env.ELECTRON_RENDERER_URL
  : undefined;
