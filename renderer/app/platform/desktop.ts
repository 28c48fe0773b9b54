import type { Bridge } from '#shared/desktop/ipc.ts';
import { errorFromAnswer, networkError } from '../api-error.ts';
import type { Platform } from './platform.ts';

export function desktopPlatform({ invoke, listen }: Bridge): Platform {
  return {
    headers: {},
    servers: {
      current: () => invoke('connection:read', undefined),
      choose: async (connection) => (await invoke('connection:choose', connection)).problem,
    },
    setupCode: () => invoke('setup:code', undefined),
    isRemembered: () => invoke('session:is-remembered', undefined),
    needsServerToSignOut: false,
    forgetSignIn: () => invoke('session:forget', undefined),
    async saveFile(url) {
      const result = await invoke('file:save', { url });
      if (result.outcome === 'refused') throw errorFromAnswer(result.status, result.body);
      if (result.outcome === 'unreachable') throw networkError();
      if (result.outcome === 'unwritable') throw new Error(result.message);
      return result.outcome === 'saved' ? result.fileName : null;
    },
    openExternal: (url) => invoke('link:open', { url }),
    listen,
  };
}
