/** Kept apart from the schemas so that the preload script, which runs before every page, stays tiny. */
export const IPC_PREFIX = 'viridian:';
export const IPC_EVENT = 'viridian:event';

/** How the desktop app names itself to the server, before its operating system. */
export const DESKTOP_AGENT = 'Viridian-Desktop';
