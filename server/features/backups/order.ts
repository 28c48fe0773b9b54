/** What the server and the worker that makes a backup both know. */
import { z } from 'zod';

/** Within the data folder, so that the unencrypted copy never touches the backup's disk. */
export const STAGING = 'backing-up';

export const partialOf = (path: string): string => `${path}.partial`;

export const Label = z.object({ version: z.string(), createdAt: z.iso.datetime() });
export type Label = z.infer<typeof Label>;

export interface BackupOrder {
  dataFolder: string;
  path: string;
  passphrase: string;
  now: string;
}

export interface BackupOutcome {
  size: number;
  /** Files that the database names and the data folder has lost. */
  missingCount: number;
}
