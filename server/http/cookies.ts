/** A browser's sign-in lives in httpOnly cookies, out of reach of any script. */
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { SessionChange } from '#shared/api/call.ts';
import { HEADERS, WEB_CLIENT } from '#shared/api/request.ts';
import { refreshSession } from '#shared/auth/contract.ts';
import { separateTokens } from '#shared/auth/tokens.ts';
import { DURATION, SESSION } from '#shared/constants.ts';

export const ACCESS_COOKIE = 'viridian_access';
export const REFRESH_COOKIE = 'viridian_refresh';

const ACCESS_PATH = '/api';

export function isWebClient(request: FastifyRequest): boolean {
  return request.headers[HEADERS.client] === WEB_CLIENT;
}

/** Moves an answer's tokens into cookies, and answers what is left of it. */
export function keepInCookies(reply: FastifyReply, change: SessionChange, data: unknown): unknown {
  const base: CookieSerializeOptions = {
    httpOnly: true,
    sameSite: 'lax',
    secure: reply.request.protocol === 'https',
  };
  const access = { ...base, path: ACCESS_PATH };
  const refresh = { ...base, path: refreshSession.path };

  if (change === 'ended') {
    reply.clearCookie(ACCESS_COOKIE, access).clearCookie(REFRESH_COOKIE, refresh);
    return data;
  }

  const { tokens, rememberMe, rest } = separateTokens(change, data);
  // Without an age, a cookie ends with the browser's session.
  const lasting = (seconds: number): CookieSerializeOptions => (rememberMe ? { maxAge: seconds } : {});
  reply.setCookie(ACCESS_COOKIE, tokens.accessToken, {
    ...access,
    ...lasting(SESSION.accessTokenMs / DURATION.second),
  });
  reply.setCookie(REFRESH_COOKIE, tokens.refreshToken, {
    ...refresh,
    ...lasting(tokens.refreshTokenExpiresIn),
  });
  return rest;
}
