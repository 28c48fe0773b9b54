import type { Bridge } from '#shared/desktop/ipc.ts';
import { browserPlatform } from './browser.ts';
import { desktopPlatform } from './desktop.ts';
import type { Platform } from './platform.ts';

declare global {
  interface Window {
    viridian?: Bridge;
  }
}

export const platform: Platform = window.viridian ? desktopPlatform(window.viridian) : browserPlatform;
