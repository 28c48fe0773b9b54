/** The typed client. Everything that it knows about a call comes from that call's contract. */
import { create, isAxiosError, toFormData } from 'axios';
import type { z } from 'zod';
import type { Command, Route } from '#shared/api/call.ts';
import { encodeRequest, HEADERS } from '#shared/api/request.ts';
import { refreshSession, signIn } from '#shared/auth/contract.ts';
import { errorFromAnswer, networkError } from './api-error.ts';
import { forgetCurrentUser } from './current-user.ts';
import { platform } from './platform/index.ts';
import { retryingAfterRefresh } from './refresh.ts';

export type Fields = Record<string, unknown>;

export interface Callable<Kind, Input extends Fields, Result = unknown> extends Route {
  kind: Kind;
  input: z.ZodType<Fields, Input>;
  result?: z.ZodType<Result>;
}

interface Options {
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** The body of an upload. */
  file?: File;
  /** How much of an upload has gone, from 0 to 1. The desktop's protocol never says. */
  onProgress?: (fraction: number | undefined) => void;
}

const http = create({ headers: platform.headers });

async function send<Result>(
  route: Route & Pick<Command, 'uploadAs'>,
  input: Fields,
  { idempotencyKey, signal, file, onProgress }: Options = {},
): Promise<Result> {
  const { method, url, body } = encodeRequest(route, input);
  try {
    const headers = {
      [HEADERS.idempotencyKey]: idempotencyKey,
      ...(route.uploadAs === 'body' && { 'content-type': 'application/octet-stream' }),
    };
    const answer = await http.request<{ data: Result }>({
      method,
      url,
      data: file && route.uploadAs !== 'body' ? toFormData({ file }) : (file ?? body),
      headers,
      signal,
      onUploadProgress: onProgress && (({ progress }) => onProgress(progress)),
    });
    return answer.data.data;
  } catch (error) {
    if (!isAxiosError(error) || signal?.aborted) throw error;
    if (!error.response) platform.doubtReach();
    throw error.response ? errorFromAnswer(error.response.status, error.response.data) : networkError();
  }
}

// The refresh token travels as a cookie, or is added by the desktop's main process.
export const retrying = retryingAfterRefresh(() => send(refreshSession, {}), forgetCurrentUser);

export function api<Input extends Fields, Result>(
  call: Callable<'query' | 'command', Input, Result>,
  input: NoInfer<Input>,
  options?: Options,
): Promise<Result> {
  const attempt = (): Promise<Result> => send(call, input, options);
  return call.path === signIn.path ? attempt() : retrying(attempt);
}

/** For what goes on behind the page. A failure answers undefined, and never renews or ends the sign-in. */
export async function sendQuietly<Input extends Fields, Result>(
  call: Callable<'command', Input, Result>,
  input: NoInfer<Input>,
): Promise<Result | undefined> {
  const [attempt] = await Promise.allSettled([send<Result>(call, input)]);
  return attempt.status === 'fulfilled' ? attempt.value : undefined;
}
