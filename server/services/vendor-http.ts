/** Calls to a vendor's JSON API, with every way of failing sorted by what the caller should do next. */
import { z } from 'zod';
import { DURATION } from '#shared/constants.ts';
import { conflict } from '../refusal.ts';
import { deadlineIn } from './outside-calls.ts';

const TIMEOUT_MS = 15 * DURATION.second;
const LONGEST_REASON = 400;

/** `refused` will not change by itself. `unavailable` may. `limited` says when. `unauthorised` needs new credentials. */
type FailureKind = 'refused' | 'unavailable' | 'limited' | 'unauthorised';

export class VendorFailure extends Error {
  readonly kind: FailureKind;
  readonly waitMs: number;

  constructor(kind: FailureKind, message: string, waitMs = 0) {
    super(message);
    this.kind = kind;
    this.waitMs = waitMs;
  }
}

export interface VendorApi {
  name: string;
  /** Reads the vendor's own words from the body of an error. */
  reason: z.ZodType<string>;
}

export interface VendorRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  url: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: object;
}

/** For a call that is answered with no body, or with none that matters. */
export const Ignored = z.unknown();

/** The same path at the address that stands in for the vendor's, if one does. */
export function relocate(url: string, address: string): string {
  const { pathname, search } = new URL(url);
  return address ? new URL(pathname + search, address).href : url;
}

function waitOf(headers: Headers): number {
  const after = headers.get('retry-after') ?? '';
  const wait = /^\d+$/.test(after)
    ? Number(after) * DURATION.second
    : Date.parse(after) - Date.parse(headers.get('date') ?? '');
  return wait > 0 ? Math.min(wait, DURATION.day) : DURATION.minute;
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function failureOf(
  { name, reason }: VendorApi,
  { status, headers }: Response,
  body: unknown,
): VendorFailure {
  if (status === 429)
    return new VendorFailure('limited', `${name} has asked us to slow down.`, waitOf(headers));
  if (status >= 500 || status === 408)
    return new VendorFailure('unavailable', `${name} is not working at the moment (error ${status}).`);
  const words = reason
    .safeParse(body)
    .data?.replaceAll(/[\p{Cc}\p{Surrogate}]/gu, ' ')
    .slice(0, LONGEST_REASON);
  const message = words ? `${name} said: ${words}` : `${name} refused, and gave no reason (error ${status}).`;
  return new VendorFailure(status === 401 || status === 403 ? 'unauthorised' : 'refused', message);
}

export function unanswered({ name }: VendorApi, { aborted }: AbortSignal): VendorFailure {
  return new VendorFailure(
    'unavailable',
    `${name} ${aborted ? 'did not answer in time' : 'could not be reached'}.`,
  );
}

export async function askVendor<Answer>(
  api: VendorApi,
  { method = 'GET', url, query = {}, headers, body }: VendorRequest,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const target = new URL(url);
  for (const [name, value] of Object.entries(query)) target.searchParams.set(name, value);
  const isForm = body instanceof URLSearchParams;
  const signal = deadlineIn(TIMEOUT_MS);
  const { response, text } = await fetch(target, {
    method,
    headers: {
      accept: 'application/json',
      ...(body && !isForm && { 'content-type': 'application/json' }),
      ...headers,
    },
    ...(body && { body: isForm ? body : JSON.stringify(body) }),
    // Following one would carry a secret to an address that nobody chose.
    redirect: 'manual',
    signal,
  })
    .then(async (answered) => ({ response: answered, text: await answered.text() }))
    .catch(() => Promise.reject(unanswered(api, signal)));

  if (!response.ok) throw failureOf(api, response, jsonOf(text));
  const answer = schema.safeParse(jsonOf(text));
  if (!answer.success)
    throw new VendorFailure('unavailable', `${api.name} answered with something that we could not read.`);
  return answer.data;
}

/** For work that catches a vendor's failure. Any other error is a fault of ours, and goes on. */
export function asVendorFailure(error: unknown): VendorFailure {
  if (error instanceof VendorFailure) return error;
  throw error;
}

/** For a call that someone is waiting on: they are told what the vendor said. */
export function refuseAsVendor(error: unknown): never {
  throw conflict('vendor_failed', asVendorFailure(error).message);
}
