/** Every answer forbids framing, except the pages that are loosened here. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CONTENT_SECURITY_POLICY } from '#shared/api/content-security.ts';
import { EMBED_PATH } from '#shared/embedding/contract.ts';
import type { Services } from '../context.ts';
import { authenticate } from '../features/auth/actor.ts';
import { EMBEDDED_COOKIE } from './cookies.ts';

/** Any listed site may frame the way in. After that, a frame that reloads has its own sign-in to show. */
async function findFramers({ database, clock }: Services, request: FastifyRequest): Promise<string[]> {
  let sites = database.read.selectFrom('embedSites').select('origin').distinct().orderBy('origin');
  if (request.url.split('?')[0] !== EMBED_PATH) {
    const token = request.cookies[EMBEDDED_COOKIE];
    const actor = token ? await authenticate(database.read, token, clock()) : undefined;
    if (!actor?.embedSiteId) return [];
    sites = sites.where('id', '=', actor.embedSiteId);
  }
  return (await sites.execute()).map(({ origin }) => origin);
}

/** Answers whether any site may frame this page. */
export async function allowFraming(services: Services, reply: FastifyReply): Promise<boolean> {
  const origins = await findFramers(services, reply.request);
  if (origins.length === 0) return false;
  const policy = Object.entries({ ...CONTENT_SECURITY_POLICY, 'frame-ancestors': origins });
  reply.raw.removeHeader('x-frame-options');
  reply.headers({
    'content-security-policy': policy.map(([name, sources]) => `${name} ${sources.join(' ')}`).join(';'),
    'cache-control': 'no-store',
  });
  return true;
}
