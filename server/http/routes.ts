import { create as contentDisposition } from 'content-disposition';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Call, type Route, routesOf } from '#shared/api/call.ts';
import type { DeclaredCall } from '#shared/api/calls.ts';
import { HEADERS } from '#shared/api/request.ts';
import type { Services } from '../context.ts';
import { refuse } from '../refusal.ts';
import {
  isEmbeddedClient,
  isWebClient,
  keepDeviceInCookie,
  keepInCookies,
  keepInFrameCookie,
  REFRESH_COOKIE,
} from './cookies.ts';
import { streamEvents } from './event-stream.ts';
import type { Handler } from './handler.ts';
import { identify } from './identify.ts';
import { sendKeptFile } from './kept-file.ts';
import { openUpload, openUploads } from './upload.ts';

const Fields = z.record(z.string(), z.unknown());

/** Stops the server from starting with a call that is unhandled, handled twice, undeclared or open by omission. */
export function checkHandlers(declared: DeclaredCall[], handlers: Handler[]): void {
  for (const { name, call } of declared) {
    const count = handlers.filter((handler) => handler.call === call).length;
    if (count !== 1) throw new Error(`The call ${name} needs one handler and has ${count}.`);
  }
  for (const { call, access } of handlers) {
    if (!declared.some((each) => each.call === call))
      throw new Error(`${call.path} is missing from shared/api/calls.ts.`);
    if (typeof access?.admit !== 'function')
      throw new Error(`The handler of ${call.path} declares no access.`);
  }
}

function rawInputOf(request: FastifyRequest, call: Call, { preset }: Route): Record<string, unknown> {
  const body = Fields.safeParse(request.body ?? {});
  if (!body.success) throw refuse(400, 'invalid', 'Body: Send a JSON object.');
  const renewsByCookie = call.kind === 'command' && call.session === 'renewed' && isWebClient(request);
  const sent = { ...Fields.parse({ ...Object(request.query) }), ...body.data };
  const renamed = Object.entries(call.synonyms ?? {}).filter(([synonym]) => synonym in sent);
  return {
    ...Object.fromEntries(renamed.map(([synonym, field]) => [field, sent[synonym]])),
    ...sent,
    ...Fields.parse({ ...Object(request.params) }),
    ...preset,
    ...(renewsByCookie && { refreshToken: request.cookies[REFRESH_COOKIE] }),
  };
}

/** A frame's cookie holds only a sign-in that its site minted, and the ordinary cookies never do. */
function requireFittingProof(request: FastifyRequest, call: Call, { secret }: Record<string, unknown>): void {
  if (call.kind !== 'command' || !call.session || call.session === 'ended') return;
  const isMinted = call.session === 'started' && Boolean(secret);
  if (isEmbeddedClient(request) && !isMinted)
    throw refuse(401, 'signed_out', 'Inside another site, only that site can sign you in. Reload its page.');
  if (isWebClient(request) && isMinted)
    throw refuse(401, 'invalid_login', 'This sign-in works only inside the site that made it.');
}

async function serve(
  handler: Handler,
  route: Route,
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const { call } = handler;
  const { actor, device, accessToken = '' } = await identify(services, handler, reply);
  const rawInput = rawInputOf(request, call, route);
  requireFittingProof(request, call, rawInput);
  const answer = await handler.answer({
    services,
    actor,
    rawInput,
    idempotencyKey: request.headers[HEADERS.idempotencyKey]?.toString(),
    caller: {
      address: request.ip,
      credentials: { accessToken, isRelayed: HEADERS.relayed in request.headers },
      device,
      userAgent: request.headers['user-agent'] ?? '',
      origin: `${request.protocol}://${request.host}`,
      openUpload: (kind) => openUpload(request, call, kind),
      openUploads: () => openUploads(request, call),
    },
  });

  if ('subscribe' in answer) return streamEvents(reply, answer.subscribe);
  if ('file' in answer) {
    if (call.kind === 'download') reply.type(answer.file.contentType ?? call.contentType);
    reply.header('content-disposition', contentDisposition(answer.file.name));
    return 'bytes' in answer.file
      ? answer.file.bytes
      : sendKeptFile(request, reply, services.files, answer.file);
  }
  if (call.kind === 'command' && call.pairs && isWebClient(request))
    return { data: keepDeviceInCookie(reply, answer.data) };
  if (call.kind !== 'command' || !call.session) return answer;
  reply.header(HEADERS.session, call.session);
  if (isEmbeddedClient(request)) return { data: keepInFrameCookie(reply, call.session, answer.data) };
  return isWebClient(request) ? { data: keepInCookies(reply, call.session, answer.data) } : answer;
}

function mount(app: FastifyInstance, handlers: Handler[], services: Services): void {
  for (const handler of handlers) {
    for (const route of routesOf(handler.call)) {
      app.route({
        method: route.method,
        url: route.path,
        handler: (request, reply) =>
          services.outside.during(() =>
            serve(handler, route, services, request, reply.header('cache-control', 'no-store')),
          ),
      });
    }
  }
}

function bodyOf({ call }: Handler): 'json' | 'form' | 'file' {
  if (call.kind !== 'command' || !call.upload) return 'json';
  return call.uploadAs === 'body' ? 'file' : 'form';
}

export async function mountHandlers(
  app: FastifyInstance,
  handlers: Handler[],
  services: Services,
): Promise<void> {
  const { json = [], form = [], file = [] } = Object.groupBy(handlers, bodyOf);
  mount(app, json, services);
  // In scopes of their own, so that no other call accepts a form or a bare file.
  await app.register(async (scope) => {
    await scope.register(multipart);
    mount(scope, form, services);
  });
  await app.register((scope, _, registered) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, leftUnread) => leftUnread(null));
    mount(scope, file, services);
    registered();
  });
}
