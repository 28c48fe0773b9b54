import type { FastifyReply, FastifyRequest } from 'fastify';
import { withoutMessage } from '#shared/desktop/faults.ts';
import { errorCode } from '../db/database.ts';
import type { FaultReporter } from '../features/faults/reporter.ts';
import { type Outage, outageOf } from '../outages.ts';
import { Refusal } from '../refusal.ts';
import { PermissionDenied } from './access.ts';

/** What Fastify turns away before a handler sees it. */
const MALFORMED_REQUESTS: Record<string, string> = {
  FST_ERR_CTP_BODY_TOO_LARGE: 'Body: Send at most 1 MB of JSON.',
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'Content-Type: Send application/json.',
  FST_ERR_CTP_EMPTY_JSON_BODY: 'Body: Send a JSON object.',
  FST_ERR_CTP_INVALID_JSON_BODY: 'Body: This is not valid JSON.',
  FST_ERR_BAD_URL: 'URL: This is not properly encoded.',
};

const FAULT: Outage = {
  status: 500,
  code: 'server_fault',
  msg: 'Something went wrong on the server. Try again, and tell your administrator if it keeps happening.',
};

export function answerError(
  faults: FaultReporter,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  if (error instanceof PermissionDenied) {
    reply.code(error.status).type('text/plain').send(error.message);
    return;
  }
  if (error instanceof Refusal) {
    reply.code(error.status).send(error.body);
    return;
  }
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500) {
    const msg = MALFORMED_REQUESTS[errorCode(error)] ?? error.message;
    reply.code(Number(error.statusCode)).send({ code: 'invalid', msg });
    return;
  }
  // The route's pattern and the frames only: a URL or an error's message can hold a patient's name.
  request.log.error(
    {
      route: request.routeOptions.url,
      code: errorCode(error),
      stack: withoutMessage((error instanceof Error && error.stack) || ''),
    },
    'A call failed',
  );
  faults.report(error, request.routeOptions.url);
  // An upload that failed halfway is still arriving. Left unread, it would stall its sender and the connection.
  request.raw.unpipe().resume();
  const { status, ...body } = outageOf(error) ?? FAULT;
  reply.code(status).send(body);
}
