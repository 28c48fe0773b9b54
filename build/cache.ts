import { homedir } from 'node:os';
import { join } from 'node:path';

/** Holds the programs that the commands download. */
export const cacheFolder: string = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'viridian');
