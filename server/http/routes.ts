import { create as contentDisposition } from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Call, routesOf } from '#shared/api/call.ts';
import type { DeclaredCall } from '#shared/api/calls.ts';
import { HEADERS } from '#shared/api/request.ts';
import type { Services } from '../context.ts';
import { authenticate } from '../features/auth/actor.ts';
import { refuse } from '../refusal.ts';
import { ACCESS_COOKIE, isWebClient, keepInCookies, REFRESH_COOKIE } from './cookies.ts';
import type { Handler } from './handler.ts';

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

function accessTokenOf(request: FastifyRequest, call: Call): string | undefined {
  const bearer = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (bearer) return bearer;
  // A link or an image tag on another site can send the cookie but not the header, so it can only fetch a file.
  const mayUseCookie = isWebClient(request) || (call.kind === 'download' && request.method === 'GET');
  return mayUseCookie ? request.cookies[ACCESS_COOKIE] : undefined;
}

function rawInputOf(request: FastifyRequest, call: Call): Record<string, unknown> {
  const body = Fields.safeParse(request.body ?? {});
  if (!body.success) throw refuse(400, 'invalid', 'Body: Send a JSON object.');
  const renewsByCookie = call.kind === 'command' && call.session === 'renewed' && isWebClient(request);
  return {
    ...Fields.parse({ ...Object(request.query) }),
    ...body.data,
    ...Fields.parse({ ...Object(request.params) }),
    ...(renewsByCookie && { refreshToken: request.cookies[REFRESH_COOKIE] }),
  };
}

async function serve(
  handler: Handler,
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const { call, access } = handler;
  const token = access.isPublic ? undefined : accessTokenOf(request, call);
  const answer = await handler.answer({
    services,
    actor: token ? await authenticate(services.database.read, token, services.clock()) : undefined,
    rawInput: rawInputOf(request, call),
    idempotencyKey: request.headers[HEADERS.idempotencyKey]?.toString(),
    address: request.ip,
  });

  if ('file' in answer) {
    if (call.kind === 'download') reply.type(call.contentType);
    reply.header('content-disposition', contentDisposition(answer.file.name));
    return answer.file.bytes;
  }
  if (call.kind !== 'command' || !call.session) return answer;
  reply.header(HEADERS.session, call.session);
  return isWebClient(request) ? { data: keepInCookies(reply, call.session, answer.data) } : answer;
}

export function mountHandlers(app: FastifyInstance, handlers: Handler[], services: Services): void {
  for (const handler of handlers) {
    for (const { method, path } of routesOf(handler.call)) {
      app.route({
        method,
        url: path,
        handler: (request, reply) =>
          serve(handler, services, request, reply.header('cache-control', 'no-store')),
      });
    }
  }
}
