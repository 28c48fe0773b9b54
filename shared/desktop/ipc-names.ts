/** Kept apart from the schemas so that the preload script, which runs before every page, stays tiny. */
export const IPC_PREFIX = 'viridian:';
export const IPC_EVENT = 'viridian:event';
