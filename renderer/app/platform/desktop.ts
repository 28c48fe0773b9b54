import type { Bridge, Failed, SavedDownload, SaveOutcome } from '#shared/desktop/ipc.ts';
import { type ApiError, errorFromAnswer, networkError } from '../api-error.ts';
import type { Installed, OfflineCopy, Platform } from './platform.ts';

const errorOf = ({ failure: { status, body } }: Failed): ApiError =>
  status === 0 ? networkError() : errorFromAnswer(status, body);

function throwIfAny({ problem }: { problem: string | null }): void {
  if (problem) throw new Error(problem);
}

function offlineCopy({ invoke }: Bridge): OfflineCopy {
  return {
    read: (clinicId) => invoke('offline:read', { clinicId }),
    async update(clinicId) {
      const failed = await invoke('offline:copy', { clinicId });
      if (failed) throw errorOf(failed);
    },
    async sendCart() {
      const outcome = await invoke('offline:send-cart', undefined);
      if ('failure' in outcome) throw errorOf(outcome);
      return outcome.notes;
    },
  };
}

function installedApp({ invoke }: Bridge): Installed {
  return {
    readUpdate: () => invoke('update:read', undefined),
    checkForUpdate: () => invoke('update:check', undefined),
    setUpdateFeed: (feed) => invoke('update:set-feed', { feed }).then(throwIfAny),
    restartToUpdate: () => invoke('update:install', undefined),
    saveDiagnostics: () => invoke('diagnostics:save', undefined),
    logFault: (error) =>
      void invoke('fault:log', { stack: (error instanceof Error && error.stack?.slice(0, 20_000)) || '' }),
    showPlaces: (places) => invoke('menu:places', places),
    takeLink: () => invoke('link:take', undefined),
    actOnFile: (id, action) => invoke('file:act', { id, action }).then(throwIfAny),
  };
}

function savedOrThrown(outcome: SaveOutcome): SavedDownload | null {
  if (outcome && 'failure' in outcome) throw errorOf(outcome);
  if (outcome && 'problem' in outcome) throw new Error(outcome.problem);
  return outcome;
}

export function desktopPlatform(bridge: Bridge): Platform {
  const { invoke, listen } = bridge;
  return {
    headers: {},
    servers: {
      current: () => invoke('connection:read', undefined),
      ownAddress: () => invoke('connection:own-address', undefined),
      choose: (choice) => invoke('connection:choose', choice),
      chooseBackupFolder: () => invoke('backup:choose-folder', undefined),
      chooseBackup: () => invoke('backup:choose-file', undefined),
      restoreBackup: (passphrase) => invoke('backup:restore', { passphrase }).then(throwIfAny),
    },
    switching: {
      waiting: () => invoke('session:waiting', undefined),
      switchTo: (userId) => invoke('session:switch', { userId }),
    },
    offline: offlineCopy(bridge),
    installed: installedApp(bridge),
    notifications: {
      permission: async () =>
        (await invoke('notification:is-supported', undefined)) ? 'allowed' : 'unsupported',
      // The operating system asks by itself, if it wants to.
      askPermission: async () => {},
      show: (notification) => invoke('notification:show', notification),
      withdraw: () => invoke('notification:withdraw', undefined),
    },
    setupCode: () => invoke('setup:code', undefined),
    isRemembered: () => invoke('session:is-remembered', undefined),
    isPairingKept: () => invoke('device:is-kept', undefined),
    needsServerToSignOut: false,
    forgetSignIn: () => invoke('session:forget', undefined),
    readReach: () => invoke('connection:reach', undefined),
    // The main process has seen the call fail.
    doubtReach: () => {},
    clearCaches: () => invoke('caches:clear', undefined),
    saveFile: (url, id) => invoke('file:save', { url, id }).then(savedOrThrown),
    savePicture: (fileName, bytes, id) =>
      invoke('file:save-picture', { fileName, bytes, id }).then(savedOrThrown),
    openExternal: (url) => invoke('link:open', { url }),
    openBeside: (url) => invoke('link:open', { url }),
    listen,
  };
}
