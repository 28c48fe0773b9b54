/** Joins a declared call to the code that answers it, and does what every call has in common. */
import { z } from 'zod';
import type { Call, Command, Download, Query, Stream } from '#shared/api/call.ts';
import { fieldErrorsOf, plainWords } from '#shared/api/errors.ts';
import type { Device } from '#shared/devices/device.ts';
import type { UploadKind } from '#shared/files/kinds.ts';
import type { Services } from '../context.ts';
import { confine } from '../db/confine.ts';
import type { Db } from '../db/database.ts';
import { type AuditNote, writeAudit } from '../features/audit/audit.ts';
import type { Actor } from '../features/auth/actor.ts';
import { invalid } from '../refusal.ts';
import type { Listener } from '../services/live-hub.ts';
import type { Access } from './access.ts';
import { attemptOf, earlierAnswer, onlyOnce } from './idempotency.ts';

export interface SavedFile {
  name: string;
  bytes: Uint8Array;
  /** For a download whose type depends on the file. */
  contentType?: string;
}

/** A download that is streamed from the file store, whole or in part. */
export interface KeptFile {
  name: string;
  contentType: string;
  storedAs: string;
}

export interface ArrivingFile {
  name: string;
  /** Throws a refusal if the file is too large or is cut off. */
  content: AsyncIterable<Uint8Array>;
}

export interface Credentials {
  accessToken: string;
  /** Another node has already passed this call on. */
  isRelayed: boolean;
}

interface Caller {
  /** For passing a call on to another node. */
  credentials: Credentials;
  /** The caller's network address. */
  address: string;
  userAgent: string;
  /** The server's address, as the caller claims to have reached it. Never for a link that someone else follows. */
  origin: string;
  /** Set when the call comes from a paired device. */
  device: Device | undefined;
  /** Opens the body of an upload, under its call's limit unless another is named. Until then, nothing is taken. */
  openUpload: (kind?: UploadKind) => Promise<ArrivingFile>;
  /** The same for a call that takes several. Read each to its end before the next. */
  openUploads: () => AsyncIterable<ArrivingFile>;
}

interface Incoming {
  services: Services;
  actor: Actor | undefined;
  rawInput: unknown;
  idempotencyKey: string | undefined;
  caller: Caller;
}

/** Starts sending events to a listener, and answers how to stop. */
export type Subscribe = (listener: Listener) => Promise<() => void>;

export interface Handler {
  call: Call;
  access: Access<never, unknown>;
  answer(
    incoming: Incoming,
  ): Promise<{ data: unknown } | { file: SavedFile | KeptFile } | { subscribe: Subscribe }>;
}

type Context<Input, Granted> = Granted & Caller & { input: Input; now: string; services: Services };

/** `db` and `tx` are already confined to the caller's organisations and clinics. */
export type Reading<Input, Granted> = Context<Input, Granted> & { db: Db };

/** `root` is the same transaction, not confined. Find a record through `tx` before changing it through `root`. */
type Writing<Input, Granted> = Context<Input, Granted> & { tx: Db; root: Db };

interface ReadSpec<Input, Granted, Result> {
  access: Access<Input, Granted>;
  run: (context: Reading<Input, Granted>) => Promise<Result>;
  /** Give one wherever the answer shows a patient's details. */
  audit?: (context: Context<Input, Granted>, result: Result) => AuditNote | AuditNote[];
}

interface CommandSpec<Input, Granted, Prepared, Outcome, Answer> {
  access: Access<Input, Granted>;
  /** Whatever is slow, such as hashing a password or calling a vendor. It runs before the transaction opens. */
  prepare?: (context: Reading<Input, Granted>) => Promise<Prepared>;
  /** Whatever the call's result does not declare is left out of the answer, and is there for `audit`. */
  run: (context: Writing<Input, Granted>, prepared: Prepared) => Promise<Outcome>;
  /** A change that concerns several clinics gives each its own note, so that no owner reads of another's. */
  audit: (context: Context<Input, Granted>, outcome: Outcome, prepared: Prepared) => AuditNote | AuditNote[];
  /** Runs after the commit, and again for a repeated key, and may bring the answer up to date. A crash can skip it. */
  afterwards?: (context: Reading<Input, Granted>, answer: Answer) => Promise<Answer>;
}

const MANY_CLINICS = 50;

/** One clinic's, one patient's, or one record that is not a list. */
function isNarrow(call: Call, input: Record<string, unknown>): boolean {
  const isOneRecord = call.kind === 'query' && 'id' in input && !('limit' in input);
  return isOneRecord || Boolean(input.clinicId ?? input.patientId);
}

/** A list across many clinics can take a second, which the people treating patients should not wait for. */
function readerFor(
  { database }: Services,
  call: Call,
  input: Record<string, unknown>,
  actor: Actor | undefined,
): Db {
  const isWide = actor && (actor.reach === 'network' || actor.reach.clinicIds.length > MANY_CLINICS);
  return isWide && call.kind !== 'command' && !isNarrow(call, input) ? database.readAside : database.read;
}

async function admit<Input extends z.ZodObject, Granted>(
  call: Call & { input: Input },
  access: Access<z.output<Input>, Granted>,
  { services, actor, rawInput, caller }: Incoming,
): Promise<Reading<z.output<Input>, Granted>> {
  const grant = access.admit(actor, caller.device);
  const parsed = z.safeParse<Input>(call.input, rawInput, { error: plainWords });
  if (!parsed.success) throw invalid(fieldErrorsOf(parsed.error));
  const db = confine(readerFor(services, call, parsed.data, actor), actor?.reach ?? 'network');
  return {
    ...(await grant(parsed.data, db, call)),
    input: parsed.data,
    db,
    now: services.clock(),
    ...caller,
    services,
  };
}

async function read<Input extends z.ZodObject, Granted, Result>(
  call: Query<Input> | Download<Input> | Stream<Input>,
  spec: ReadSpec<z.output<Input>, Granted, Result>,
  incoming: Incoming,
): Promise<Result> {
  const context = await admit<Input, Granted>(call, spec.access, incoming);
  const result = await spec.run(context);
  const notes = [spec.audit?.(context, result) ?? []].flat();
  if (notes.length > 0) {
    await incoming.services.database.transact((tx) =>
      writeAudit(tx, call, { ...context, actor: incoming.actor }, notes),
    );
  }
  return result;
}

export function handleQuery<
  Input extends z.ZodObject,
  Result extends z.ZodType,
  Granted,
  Outcome extends z.input<Result> = z.input<Result>,
>(call: Query<Input, Result>, spec: ReadSpec<z.output<Input>, Granted, Outcome>): Handler {
  return {
    call,
    access: spec.access,
    answer: async (incoming) => ({ data: call.result.parse(await read(call, spec, incoming)) }),
  };
}

export function handleDownload<Input extends z.ZodObject, Granted, File extends SavedFile | KeptFile>(
  call: Download<Input>,
  spec: ReadSpec<z.output<Input>, Granted, File>,
): Handler {
  return {
    call,
    access: spec.access,
    answer: async (incoming) => ({ file: await read(call, spec, incoming) }),
  };
}

export function handleStream<Input extends z.ZodObject, Granted>(
  call: Stream<Input>,
  spec: ReadSpec<z.output<Input>, Granted, Subscribe>,
): Handler {
  return {
    call,
    access: spec.access,
    answer: async (incoming) => ({ subscribe: await read(call, spec, incoming) }),
  };
}

/** A command is one transaction: its change, its audit row and its idempotency key commit together or not at all. */
export function handleCommand<
  Input extends z.ZodObject,
  Result extends z.ZodType,
  Granted,
  Outcome extends z.input<Result>,
  Prepared = undefined,
>(
  call: Command<Input, Result>,
  spec: CommandSpec<z.output<Input>, Granted, Prepared, Outcome, z.output<Result>>,
): Handler;
export function handleCommand(
  call: Command,
  spec: CommandSpec<Record<string, unknown>, object, unknown, unknown, unknown>,
): Handler {
  async function commit(
    incoming: Incoming,
    reading: Reading<Record<string, unknown>, object>,
  ): Promise<unknown> {
    const { services, actor, idempotencyKey } = incoming;
    const isKeyed = call.idempotent === 'optional' ? idempotencyKey !== undefined : call.idempotent;
    const attempt = isKeyed && attemptOf(services, actor, idempotencyKey, [call.path, reading.input]);
    // Before `prepare`, which may call a vendor or refuse, and must do neither for what is already saved.
    const earlier = attempt && (await earlierAnswer(services.database.read, attempt));
    if (earlier) return earlier.data;
    const prepared = await spec.prepare?.(reading);

    return services.database.transact((root) => {
      const perform = async (): Promise<unknown> => {
        const tx = confine(root, actor?.reach ?? 'network');
        const outcome = await spec.run(
          { ...reading, ...(await spec.access.settle?.(reading, tx)), tx, root },
          prepared,
        );
        await writeAudit(root, call, { ...reading, actor }, spec.audit(reading, outcome, prepared));
        return call.result.parse(outcome);
      };
      return attempt ? onlyOnce(root, attempt, reading.now, perform) : perform();
    });
  }

  async function answer(incoming: Incoming): Promise<{ data: unknown }> {
    const reading = await admit(call, spec.access, incoming);
    const data = await commit(incoming, reading);
    return { data: spec.afterwards ? call.result.parse(await spec.afterwards(reading, data)) : data };
  }
  return { call, access: spec.access, answer };
}
