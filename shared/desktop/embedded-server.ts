/** What Electron's main process and the server in its utility process say to each other. */
import { z } from 'zod';

export const EmbeddedOptions = z.object({ dataFolder: z.string(), port: z.int(), isDemo: z.boolean() });
export type EmbeddedOptions = z.infer<typeof EmbeddedOptions>;

export const STOP_MESSAGE = 'stop';

export const StartupProblem = z.enum([
  'newerDatabase',
  'damagedDatabase',
  'wrongKey',
  'unwritableFolder',
  'other',
]);
export type StartupProblem = z.infer<typeof StartupProblem>;

export const EmbeddedReport = z.discriminatedUnion('status', [
  z.object({ status: z.literal('ready'), port: z.int(), setupCode: z.string().nullable() }),
  z.object({ status: z.literal('failed'), problem: StartupProblem, message: z.string() }),
]);
export type EmbeddedReport = z.infer<typeof EmbeddedReport>;

/** Sent after the report, whenever the number of other devices on the shared address changes. */
export const Company = z.object({ connected: z.int() });

export const RestoreOrder = z.object({ file: z.string(), passphrase: z.string(), dataFolder: z.string() });
export type RestoreOrder = z.infer<typeof RestoreOrder>;

export const RestoreReport = z.object({ problem: z.string().nullable() });
