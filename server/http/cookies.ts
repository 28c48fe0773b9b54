/** A browser's sign-in lives in httpOnly cookies, out of reach of any script. */
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

import type { SessionChange } from '#shared/api/call.ts';
import { EMBEDDED_CLIENT, HEADERS, WEB_CLIENT } from '#shared/api/request.ts';
import { refreshSession } from '#shared/auth/contract.ts';
import { separateTokens } from '#shared/auth/tokens.ts';
import { DURATION, SESSION } from '#shared/constants.ts';
import { pairDevice } from '#shared/devices/contract.ts';

export const ACCESS_COOKIE = 'viridian_access';
export const REFRESH_COOKIE = 'viridian_refresh';
export const DEVICE_COOKIE = 'viridian_device';
export const EMBEDDED_COOKIE = 'viridian_embedded';

const ACCESS_PATH = '/api';
/** The longest that browsers allow. Each start of the app renews it. */
const DEVICE_COOKIE_SECONDS = (400 * DURATION.day) / DURATION.second;

const Paired = pairDevice.result.required();

function guarded(reply: FastifyReply): CookieSerializeOptions {
  return { httpOnly: true, sameSite: 'lax', secure: reply.request.protocol === 'https' };
}

export function setDeviceCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(DEVICE_COOKIE, token, {
    ...guarded(reply),
    path: ACCESS_PATH,
    maxAge: DEVICE_COOKIE_SECONDS,
  });
}

/** Moves a device's new credential into a cookie, and answers what is left. */
export function keepDeviceInCookie(reply: FastifyReply, data: unknown): unknown {
  const { token, ...rest } = Paired.parse(data);
  setDeviceCookie(reply, token);
  return rest.device.kind === 'kiosk' ? keepInCookies(reply, 'ended', rest) : rest;
}

export function isWebClient(request: FastifyRequest): boolean {
  return request.headers[HEADERS.client] === WEB_CLIENT;
}

/** Moves an answer's tokens into cookies, and answers what is left of it. */
export function keepInCookies(reply: FastifyReply, change: SessionChange, data: unknown): unknown {
  const access = { ...guarded(reply), path: ACCESS_PATH };
  const refresh = { ...guarded(reply), path: refreshSession.path };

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

export function isEmbeddedClient(request: FastifyRequest): boolean {
  return request.headers[HEADERS.client] === EMBEDDED_CLIENT;
}

/** Partitioned: the browser sends it only from under the site where it was set. Pages get it too, to be framed. */
const IN_A_FRAME: CookieSerializeOptions = {
  httpOnly: true,
  sameSite: 'none',
  secure: true,
  partitioned: true,
  path: '/',
};

/** As `keepInCookies`, for the app in another site's frame. */
export function keepInFrameCookie(reply: FastifyReply, change: SessionChange, data: unknown): unknown {
  if (change === 'ended') {
    reply.clearCookie(EMBEDDED_COOKIE, IN_A_FRAME);
    return data;
  }
  const { tokens, rest } = separateTokens(change, data);
  reply.setCookie(EMBEDDED_COOKIE, tokens.accessToken, IN_A_FRAME);
  return rest;
}
