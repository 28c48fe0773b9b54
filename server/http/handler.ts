/** Joins a declared call to the code that answers it, and does what every call has in common. */
import type { z } from 'zod';
import type { Call, Command, Download, Query } from '#shared/api/call.ts';
import { fieldErrorsOf, plainWords } from '#shared/api/errors.ts';
import type { Services } from '../context.ts';
import { confine } from '../db/confine.ts';
import type { Db } from '../db/database.ts';
import { type AuditNote, writeAudit } from '../features/audit/audit.ts';
import type { Actor } from '../features/auth/actor.ts';
import { invalid } from '../refusal.ts';
import type { Access } from './access.ts';
import { attemptOf, earlierAnswer, onlyOnce } from './idempotency.ts';

export interface Incoming {
  services: Services;
  actor: Actor | undefined;
  rawInput: unknown;
  idempotencyKey: string | undefined;
  /** The caller's network address. */
  address: string;
}

export interface SavedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Handler {
  call: Call;
  access: Pick<Access<never, unknown>, 'description' | 'isPublic' | 'admit'>;
  answer(incoming: Incoming): Promise<{ data: unknown } | { file: SavedFile }>;
}

type Context<Input, Granted> = Granted & { input: Input; now: string; address: string; services: Services };

/** `db` and `tx` are already confined to the caller's organisations and clinics. */
type Reading<Input, Granted> = Context<Input, Granted> & { db: Db };
type Writing<Input, Granted> = Context<Input, Granted> & { tx: Db };

interface ReadSpec<Input, Granted, Result> {
  access: Access<Input, Granted>;
  run: (context: Reading<Input, Granted>) => Promise<Result>;
  /** Give one wherever the answer shows a patient's details. */
  audit?: (context: Context<Input, Granted>) => AuditNote;
}

interface CommandSpec<Input, Granted, Prepared, Result extends z.ZodType> {
  access: Access<Input, Granted>;
  /** Whatever is slow, such as hashing a password or calling a vendor. It runs before the transaction opens. */
  prepare?: (context: Reading<Input, Granted>) => Promise<Prepared>;
  run: (context: Writing<Input, Granted>, prepared: Prepared) => Promise<z.input<Result>>;
  audit: (context: Context<Input, Granted>, result: z.output<Result>, prepared: Prepared) => AuditNote;
}

async function admit<Input extends z.ZodObject, Granted>(
  schema: Input,
  access: Access<z.output<Input>, Granted>,
  { services, actor, rawInput, address }: Incoming,
): Promise<Reading<z.output<Input>, Granted>> {
  const grant = access.admit(actor);
  const parsed = schema.safeParse(rawInput, { error: plainWords });
  if (!parsed.success) throw invalid(fieldErrorsOf(parsed.error));
  const db = confine(services.database.read, actor?.reach ?? 'network');
  return {
    ...(await grant(parsed.data, db)),
    input: parsed.data,
    db,
    now: services.clock(),
    address,
    services,
  };
}

async function read<Input extends z.ZodObject, Granted, Result>(
  call: Query<Input> | Download<Input>,
  spec: ReadSpec<z.output<Input>, Granted, Result>,
  incoming: Incoming,
): Promise<Result> {
  const context = await admit(call.input, spec.access, incoming);
  const result = await spec.run(context);
  const note = spec.audit?.(context);
  if (note)
    await incoming.services.database.transact((tx) =>
      writeAudit(tx, call, { ...incoming, now: context.now }, note),
    );
  return result;
}

export function handleQuery<Input extends z.ZodObject, Result extends z.ZodType, Granted>(
  call: Query<Input, Result>,
  spec: ReadSpec<z.output<Input>, Granted, z.input<Result>>,
): Handler {
  return {
    call,
    access: spec.access,
    answer: async (incoming) => ({ data: call.result.parse(await read(call, spec, incoming)) }),
  };
}

export function handleDownload<Input extends z.ZodObject, Granted>(
  call: Download<Input>,
  spec: ReadSpec<z.output<Input>, Granted, SavedFile>,
): Handler {
  return {
    call,
    access: spec.access,
    answer: async (incoming) => ({ file: await read(call, spec, incoming) }),
  };
}

/** A command is one transaction: its change, its audit row and its idempotency key commit together or not at all. */
export function handleCommand<
  Input extends z.ZodObject,
  Result extends z.ZodType,
  Granted,
  Prepared = undefined,
>(call: Command<Input, Result>, spec: CommandSpec<z.output<Input>, Granted, Prepared, Result>): Handler;
export function handleCommand(
  call: Command,
  spec: CommandSpec<Record<string, unknown>, object, unknown, z.ZodType>,
): Handler {
  async function answer(incoming: Incoming): Promise<{ data: unknown }> {
    const reading = await admit(call.input, spec.access, incoming);
    const { services, actor, idempotencyKey } = incoming;
    const attempt = call.idempotent && attemptOf(services, actor, idempotencyKey, [call.path, reading.input]);
    // Before `prepare`, which may call a vendor or refuse, and must do neither for what is already saved.
    const earlier = attempt && (await earlierAnswer(services.database.read, attempt));
    if (earlier) return earlier;
    const prepared = await spec.prepare?.(reading);

    const data = await services.database.transact((root) => {
      const perform = async (): Promise<unknown> => {
        const tx = confine(root, actor?.reach ?? 'network');
        const result = call.result.parse(await spec.run({ ...reading, tx }, prepared));
        await writeAudit(
          root,
          call,
          { ...incoming, now: reading.now },
          spec.audit(reading, result, prepared),
        );
        return result;
      };
      return attempt ? onlyOnce(root, attempt, reading.now, perform) : perform();
    });
    return { data };
  }
  return { call, access: spec.access, answer };
}
