import type { Method, Route } from './call.ts';

export const HEADERS = {
  /** With the value `web`, asks for cookies in place of tokens. Other sites cannot send it. */
  client: 'x-viridian-client',
  /** A paired device's credential. */
  device: 'x-viridian-device',
  idempotencyKey: 'idempotency-key',
  /** Marks a question that one node has passed to another, so that it goes no further. */
  relayed: 'x-viridian-relayed',
  /** Marks an answer that changes the sign-in. Its value is a `SessionChange`. */
  session: 'x-viridian-session',
} as const;

export const WEB_CLIENT = 'web';
/** The app in another site's frame. It has a cookie of its own, and is never known by the ordinary ones. */
export const EMBEDDED_CLIENT = 'embedded';

export interface EncodedRequest {
  method: Method;
  url: string;
  body?: Record<string, unknown>;
}

const PATH_PARAMETER = /:(\w+)/g;

export function pathParameters(path: string): string[] {
  return Array.from(path.matchAll(PATH_PARAMETER), ([, name = '']) => name);
}

export function fillPath(path: string, values: Record<string, unknown>): string {
  return path.replace(PATH_PARAMETER, (_, name: string) => encodeURIComponent(String(values[name])));
}

export function hasBody(method: Method): boolean {
  return method !== 'GET' && method !== 'DELETE';
}

/** A query string with its question mark, or nothing. Empty values are left out. */
export function queryString(values: Record<string, unknown>): string {
  const pairs = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== null && value !== '',
  );
  const search = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)])).toString();
  return search && `?${search}`;
}

export function encodeRequest(
  { method, path, upload }: Route & { upload?: string },
  input: Record<string, unknown>,
): EncodedRequest {
  const inPath = pathParameters(path);
  const rest = Object.fromEntries(Object.entries(input).filter(([name]) => !inPath.includes(name)));
  const url = fillPath(path, input);
  return hasBody(method) && !upload ? { method, url, body: rest } : { method, url: url + queryString(rest) };
}
