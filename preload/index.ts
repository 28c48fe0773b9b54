import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { IPC_EVENT, IPC_PREFIX } from '#shared/desktop/ipc-names.ts';
import type { Bridge, DesktopEvent } from '#shared/desktop/ipc.ts';

const bridge: Bridge = {
  invoke: (channel, input) => ipcRenderer.invoke(IPC_PREFIX + channel, input),
  listen(listener) {
    const forward = (_: IpcRendererEvent, event: DesktopEvent): void => listener(event);
    ipcRenderer.on(IPC_EVENT, forward);
    return () => void ipcRenderer.off(IPC_EVENT, forward);
  },
};

contextBridge.exposeInMainWorld('viridian', bridge);
