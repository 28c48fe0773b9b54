/**
 * A call is declared once, here in `shared`. The server's validation and response filtering, the
 * OpenAPI document, the typed client and the query hooks all derive from that declaration.
 */
import { z } from 'zod';
import type { UploadKind } from '../files/kinds.ts';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface Route {
  method: Method;
  path: string;
  /** Input that this address stands for, such as the role in a list of nurses. */
  preset?: Record<string, unknown>;
}

/** Another address of the same operation. It takes the call's own method unless it names one. */
export type Alias = string | (Omit<Route, 'method'> & { method?: Method });

interface Declaration<Input extends z.ZodObject> {
  summary: string;
  path: string;
  aliases?: Alias[];
  /** Fields named in the path travel there. The rest travel in the query string of a GET or DELETE, else as JSON. */
  input: Input;
  /** Other names that a caller may use for a field, each with the field that it stands for. */
  synonyms?: Record<string, string>;
}

export interface Query<
  Input extends z.ZodObject = z.ZodObject,
  Result extends z.ZodType = z.ZodType,
> extends Declaration<Input> {
  kind: 'query';
  method: Method;
  result: Result;
}

export interface Command<
  Input extends z.ZodObject = z.ZodObject,
  Result extends z.ZodType = z.ZodType,
> extends Declaration<Input> {
  kind: 'command';
  method: Method;
  result: Result;
  /**
   * Set on whatever moves money or stock: the call then needs an Idempotency-Key header.
   * An `optional` one is safe to repeat with a key, and also works without.
   */
  idempotent?: true | 'optional';
  /** What the call does to the caller's sign-in, so that cookies and the desktop's keychain can follow. */
  session?: SessionChange;
  /** Its answer has a device's `token`, which a browser is given as a cookie. */
  pairs?: true;
  /** The body is one file, as multipart form data. The input then travels in the query string. */
  upload?: UploadKind;
  /** In place of one file in a form: several in a form, or one as the whole body. */
  uploadAs?: 'several' | 'body';
}

export interface Download<Input extends z.ZodObject = z.ZodObject> extends Declaration<Input> {
  kind: 'download';
  method: Method;
  contentType: 'application/pdf' | 'text/csv' | 'application/octet-stream';
}

/** Answers server-sent events. */
export interface Stream<Input extends z.ZodObject = z.ZodObject> extends Declaration<Input> {
  kind: 'stream';
  method: Method;
}

export type SessionChange = 'started' | 'renewed' | 'ended';
export type Call = Query | Command | Download | Stream;

export type ResultOf<C extends Query | Command> = z.output<C['result']>;

type WithoutDefaults<C extends Call> = Omit<C, 'kind' | 'method'> & { method?: Method };

export function query<Input extends z.ZodObject, Result extends z.ZodType>(
  declaration: WithoutDefaults<Query<Input, Result>>,
): Query<Input, Result> {
  return { kind: 'query', method: 'GET', ...declaration };
}

export function command<Input extends z.ZodObject, Result extends z.ZodType>(
  declaration: WithoutDefaults<Command<Input, Result>>,
): Command<Input, Result> {
  return { kind: 'command', method: 'POST', ...declaration };
}

export function download<Input extends z.ZodObject>(
  declaration: WithoutDefaults<Download<Input>>,
): Download<Input> {
  return { kind: 'download', method: 'GET', ...declaration };
}

export function stream<Input extends z.ZodObject>(
  declaration: WithoutDefaults<Stream<Input>>,
): Stream<Input> {
  return { kind: 'stream', method: 'GET', ...declaration };
}

export const NoInput = z.object({});

export function routesOf({ method, path, aliases = [] }: Call): Route[] {
  return [path, ...aliases].map((route) =>
    typeof route === 'string' ? { method, path: route } : { ...route, method: route.method ?? method },
  );
}
