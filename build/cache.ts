import { homedir } from 'node:os';
import { join } from 'node:path';
import { root } from './runtime.mjs';

/** Holds the programs that the commands download. */
export const cacheFolder: string = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'viridian');

/** Where Node keeps the code that it has compiled for the tests. */
export const COMPILE_CACHE: string = join(root, '.cache', 'node');
