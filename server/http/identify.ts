/** Who is calling, and from which paired device. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Call } from '#shared/api/call.ts';
import { HEADERS } from '#shared/api/request.ts';
import { getThisDevice } from '#shared/devices/contract.ts';
import type { Device } from '#shared/devices/device.ts';
import type { Services } from '../context.ts';
import { type Actor, authenticate } from '../features/auth/actor.ts';
import { noteSeen } from '../features/auth/sessions.ts';
import { recogniseDevice, tieToDevice } from '../features/devices/devices.ts';
import { requireOpenToFrames } from '../features/embedding/limits.ts';
import { refuse } from '../refusal.ts';
import {
  ACCESS_COOKIE,
  DEVICE_COOKIE,
  EMBEDDED_COOKIE,
  isEmbeddedClient,
  isWebClient,
  setDeviceCookie,
} from './cookies.ts';
import type { Handler } from './handler.ts';

function cookiesFor(request: FastifyRequest, call: Call): FastifyRequest['cookies'] {
  if (isEmbeddedClient(request)) return { [ACCESS_COOKIE]: request.cookies[EMBEDDED_COOKIE] };
  // A link or an image tag on another site can send a cookie but not the header, so it can only fetch a file.
  const mayUseCookies = isWebClient(request) || (call.kind === 'download' && request.method === 'GET');
  return mayUseCookies ? request.cookies : {};
}

export async function identify(
  services: Services,
  { call, access }: Handler,
  reply: FastifyReply,
): Promise<{ actor: Actor | undefined; device: Device | undefined; accessToken?: string }> {
  const { request } = reply;
  const { [ACCESS_COOKIE]: accessCookie, [DEVICE_COOKIE]: deviceCookie } = cookiesFor(request, call);
  const deviceToken = request.headers[HEADERS.device]?.toString() ?? deviceCookie;
  const device = deviceToken ? await recogniseDevice(services, deviceToken) : undefined;
  if (device && deviceCookie && call === getThisDevice) setDeviceCookie(reply, deviceCookie);

  if (device?.kind === 'kiosk' && call.kind === 'command' && call.session)
    throw refuse(401, 'kiosk', 'Nobody signs in on a kiosk. Unpair it first.');

  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? accessCookie;
  // A kiosk is in patients' hands, so nobody is ever signed in on one.
  if (!token || device?.kind === 'kiosk' || (access.isPublic && !access.readsCaller))
    return { actor: undefined, device };
  const actor = await authenticate(services.database.read, token, services.clock());
  if (actor?.embedSiteId) requireOpenToFrames(call);
  if (actor) await noteSeen(services, actor, request.ip);
  if (actor && device) await tieToDevice(services, actor, device.id);
  return { actor, device, accessToken: token };
}
