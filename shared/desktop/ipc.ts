/** Everything that crosses the bridge between the renderer and Electron's main process. */
import { z } from 'zod';
import { AtClinic, Id, Named } from '../api/fields.ts';
import { ShopProduct } from '../catalogue/product.ts';

const Embedded = [z.object({ kind: z.literal('local') }), z.object({ kind: z.literal('demo') })] as const;
const Remote = z.object({ kind: z.literal('remote'), url: z.string().max(2000) });

export const Connection = z.discriminatedUnion('kind', [
  ...Embedded,
  Remote.extend({
    certificate: z.string().optional().describe('The one authority that is trusted for it, as PEM.'),
  }),
]);
export type Connection = z.infer<typeof Connection>;

export const Choice = z.discriminatedUnion('kind', [
  ...Embedded,
  Remote.extend({
    fingerprint: z.string().max(200).optional().describe('Of a certificate that the person has compared.'),
  }),
]);
export type Choice = z.infer<typeof Choice>;

export const ChoiceOutcome = z.union([
  z.object({ problem: z.string().nullable() }),
  z.object({ toCompare: z.string().describe("The fingerprint of a sharing computer's certificate.") }),
]);
export type ChoiceOutcome = z.infer<typeof ChoiceOutcome>;

/** `untrusted` is a server that answers with a certificate other than the expected one. */
export const Reach = z.enum(['up', 'down', 'untrusted']);
export type Reach = z.infer<typeof Reach>;

/** How the server answered a call that main made for the page. Status 0 is no answer. */
export const Failed = z.object({ failure: z.object({ status: z.int(), body: z.string() }) });
export type Failed = z.infer<typeof Failed>;

export const SavedDownload = z.object({ fileName: z.string(), canOpen: z.boolean(), canPrint: z.boolean() });
export type SavedDownload = z.infer<typeof SavedDownload>;

export const SaveOutcome = z.union([Failed, z.object({ problem: z.string() }), SavedDownload, z.null()]);
export type SaveOutcome = z.infer<typeof SaveOutcome>;

export const SaveProgress = z.object({ fileName: z.string(), bytes: z.int(), total: z.int().nullable() });
export type SaveProgress = z.infer<typeof SaveProgress>;

export const FileAction = z.enum(['cancel', 'open', 'show', 'print']);
export type FileAction = z.infer<typeof FileAction>;

export const CopyState = z.object({
  copiedAt: z.iso.datetime().nullable(),
  cart: z
    .array(z.object({ product: ShopProduct, quantity: z.int() }))
    .describe('As last seen, with the unsent changes.'),
  unsent: z.int().describe('At any clinic.'),
});
export type CopyState = z.infer<typeof CopyState>;

export const UpdateState = z.object({
  status: z.enum([
    'noFeed',
    'unsupported',
    'unchecked',
    'checking',
    'current',
    'downloading',
    'ready',
    'failed',
  ]),
  feed: z.string().describe('Empty for the one that the app was built with, if any.'),
  version: z.string().optional(),
  percent: z.number().optional(),
  problem: z.string().optional(),
});
export type UpdateState = z.infer<typeof UpdateState>;

export const Place = z.object({ title: z.string().max(80), path: z.string().max(200).startsWith('/') });
export type Place = z.infer<typeof Place>;

export const SystemNotification = z.object({
  title: z.string().max(2000),
  body: z.string().max(4000),
  path: z
    .string()
    .max(200)
    .regex(/^(?:\/[\w-]+)+$/)
    .describe('The page that a click opens.'),
});
export type SystemNotification = z.infer<typeof SystemNotification>;

const Nothing = z.undefined();
const Problem = z.object({ problem: z.string().nullable() });

/** Questions that the renderer asks and main answers. */
export const CHANNELS = {
  'connection:read': { input: Nothing, result: Connection.nullable() },
  'connection:choose': { input: Choice, result: ChoiceOutcome },
  'connection:own-address': { input: Nothing, result: z.string().nullable() },
  'connection:reach': { input: Nothing, result: Reach },
  'backup:choose-folder': { input: Nothing, result: z.string().nullable() },
  'backup:choose-file': { input: Nothing, result: z.string().nullable() },
  'backup:restore': { input: z.object({ passphrase: z.string().max(500) }), result: Problem },
  'setup:code': { input: Nothing, result: z.string().nullable() },
  'session:is-remembered': { input: Nothing, result: z.boolean() },
  'session:forget': { input: Nothing, result: z.void() },
  'session:waiting': { input: Nothing, result: z.array(Named) },
  'session:switch': { input: z.object({ userId: Id.nullable() }), result: z.void() },
  'device:is-kept': { input: Nothing, result: z.boolean() },
  'offline:read': { input: AtClinic.partial(), result: CopyState },
  'offline:copy': { input: AtClinic, result: Failed.nullable() },
  'offline:send-cart': {
    input: Nothing,
    result: z.union([Failed, z.object({ notes: z.array(z.string()) })]),
  },
  'caches:clear': { input: Nothing, result: z.void() },
  'link:open': { input: z.object({ url: z.url({ protocol: /^https?$/ }).max(2000) }), result: z.void() },
  'link:take': { input: Nothing, result: z.string().nullable() },
  'menu:places': { input: z.array(Place).max(60), result: z.void() },
  'notification:is-supported': { input: Nothing, result: z.boolean() },
  'notification:show': { input: SystemNotification, result: z.void() },
  'notification:withdraw': { input: Nothing, result: z.void() },
  'file:save': {
    input: z.object({ url: z.string().max(4000).startsWith('/api/'), id: Id }),
    result: SaveOutcome,
  },
  'file:save-picture': {
    input: z.object({
      id: Id,
      fileName: z.string().regex(/^[\p{L}\p{N}-]{1,200}\.png$/u),
      bytes: z.instanceof(Uint8Array),
    }),
    result: SaveOutcome,
  },
  'file:act': { input: z.object({ id: Id, action: FileAction }), result: Problem },
  'update:read': { input: Nothing, result: UpdateState },
  'update:check': { input: Nothing, result: z.void() },
  'update:set-feed': { input: z.object({ feed: z.string().max(2000) }), result: Problem },
  'update:install': { input: Nothing, result: z.void() },
  'fault:log': { input: z.object({ stack: z.string().max(20_000) }), result: z.void() },
  'diagnostics:save': { input: Nothing, result: z.void() },
};

export type Channel = keyof typeof CHANNELS;
export type ChannelInput<Name extends Channel> = z.infer<(typeof CHANNELS)[Name]['input']>;
export type ChannelResult<Name extends Channel> = z.infer<(typeof CHANNELS)[Name]['result']>;

/** News that main sends unasked. After `link`, the page takes the path with `link:take`. */
export type DesktopEvent =
  | { kind: 'server-stopped' | 'server-restarted' | 'link' | 'palette' | 'lock' | 'away' }
  | { kind: 'notification'; path: string }
  | { kind: 'reach'; reach: Reach }
  | { kind: 'update'; update: UpdateState }
  | ({ kind: 'saving'; id: string } & SaveProgress);

/** What the preload script puts on `window.viridian`. */
export interface Bridge {
  invoke: <Name extends Channel>(channel: Name, input: ChannelInput<Name>) => Promise<ChannelResult<Name>>;
  /** Answers a function that stops listening. */
  listen: (listener: (event: DesktopEvent) => void) => () => void;
}
