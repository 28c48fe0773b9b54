/** Everything that crosses the bridge between the renderer and Electron's main process. */
import { z } from 'zod';

export const Connection = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('local') }),
  z.object({ kind: z.literal('demo') }),
  z.object({ kind: z.literal('remote'), url: z.string().max(2000) }),
]);
export type Connection = z.infer<typeof Connection>;

export const SaveOutcome = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('saved'), fileName: z.string() }),
  z.object({ outcome: z.literal('cancelled') }),
  z.object({ outcome: z.literal('unreachable') }),
  z.object({ outcome: z.literal('refused'), status: z.int(), body: z.string() }),
  z.object({ outcome: z.literal('unwritable'), message: z.string() }),
]);
export type SaveOutcome = z.infer<typeof SaveOutcome>;

/** Questions that the renderer asks and main answers. */
export const CHANNELS = {
  'connection:read': { input: z.undefined(), result: Connection.nullable() },
  'connection:choose': { input: Connection, result: z.object({ problem: z.string().nullable() }) },
  'setup:code': { input: z.undefined(), result: z.string().nullable() },
  'session:is-remembered': { input: z.undefined(), result: z.boolean() },
  'session:forget': { input: z.undefined(), result: z.void() },
  'link:open': { input: z.object({ url: z.url({ protocol: /^https?$/ }).max(2000) }), result: z.void() },
  'file:save': {
    input: z.object({ url: z.string().max(4000).startsWith('/api/') }),
    result: SaveOutcome,
  },
};

export type Channel = keyof typeof CHANNELS;
export type ChannelInput<Name extends Channel> = z.infer<(typeof CHANNELS)[Name]['input']>;
export type ChannelResult<Name extends Channel> = z.infer<(typeof CHANNELS)[Name]['result']>;

/** News that main sends unasked. */
export const DesktopEvent = z.enum(['server-stopped', 'server-restarted']);
export type DesktopEvent = z.infer<typeof DesktopEvent>;

/** What the preload script puts on `window.viridian`. */
export interface Bridge {
  invoke: <Name extends Channel>(channel: Name, input: ChannelInput<Name>) => Promise<ChannelResult<Name>>;
  /** Answers a function that stops listening. */
  listen: (listener: (event: DesktopEvent) => void) => () => void;
}
