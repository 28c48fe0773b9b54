import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { declaredCalls } from '#shared/api/calls.ts';
import { CONTENT_SECURITY_POLICY } from '#shared/api/content-security.ts';
import { MAX_JSON_BYTES } from '#shared/constants.ts';
import type { Services } from '../context.ts';
import { mountStripeWebhook } from '../features/cards/webhook.ts';
import { handlers } from '../features/handlers.ts';
import { type AnsweredCall, CallLog } from '../monitoring/call-log.ts';
import { log } from '../monitoring/log.ts';
import { mountProbes } from '../monitoring/probes.ts';
import { Refusal, refuse } from '../refusal.ts';
import { answerError } from './errors.ts';
import { allowFraming } from './framing.ts';
import { openApiDocument } from './openapi.ts';
import { checkHandlers, mountHandlers } from './routes.ts';

// Some specified calls carry a whole reason in their path.
const MAX_PATH_PARAMETER_LENGTH = 2000;

export interface HttpOptions {
  /** The built renderer, for browsers. Left out, only the API is served. */
  rendererFolder?: string;
  /** The addresses of reverse proxies whose X-Forwarded headers are believed. */
  trustProxy?: string;
}

interface Watching {
  stopping: AbortSignal;
  count?: (call: AnsweredCall) => void;
}

export async function createApp(
  services: Services,
  { rendererFolder, trustProxy }: HttpOptions,
  { stopping, count }: Watching,
): Promise<FastifyInstance> {
  checkHandlers(declaredCalls, handlers);

  const onError = answerError.bind(undefined, services.faults);
  const loggerInstance: FastifyBaseLogger = log;
  const app = Fastify({
    loggerInstance,
    logController: new CallLog(count),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_JSON_BYTES,
    trustProxy,
    // A listener reconnects as soon as closing ends its stream. The database is still open, so it is answered.
    return503OnClosing: false,
    // A HEAD request would otherwise run the GET handlers that change state.
    exposeHeadRoutes: false,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MAX_PATH_PARAMETER_LENGTH },
    frameworkErrors: onError,
  });
  app.setErrorHandler(onError);
  app.removeContentTypeParser('text/plain');
  app.addHook('onRequest', (request, reply, next) => {
    reply.header('x-request-id', request.id);
    next();
  });
  app.addHook('onError', (request, _reply, error, next) => {
    // The file store can fail halfway through an upload. Left unread, the rest would stall its sender.
    if (error instanceof Refusal && error.status >= 500) request.raw.unpipe().resume();
    next();
  });
  await app.register(cookie);
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
  });

  // An open event stream would keep the server from closing.
  app.addHook('preClose', () => services.live.close());
  await mountHandlers(app, handlers, services);
  await mountStripeWebhook(app, services);
  mountProbes(app, services, stopping);
  let document: object | undefined;
  app.get('/api/openapi.json', () => (document ??= openApiDocument(declaredCalls, handlers)));

  if (rendererFolder) await app.register(import('@fastify/static'), { root: rendererFolder });
  app.setNotFoundHandler(async (request, reply) => {
    // The renderer routes by history, so every page's address is answered with the one document.
    const isPage = rendererFolder && request.method === 'GET' && !/^\/(api|assets)\//.test(request.url);
    if (isPage) return reply.sendFile('index.html', { cacheControl: !(await allowFraming(services, reply)) });
    throw refuse(404, 'no_such_call', 'There is no such call. /api/openapi.json lists them all.');
  });
  return app;
}
