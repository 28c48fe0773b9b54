import { type FastifyReply, type FastifyRequest, LogController } from 'fastify';
import { errorCode } from '../db/database.ts';

/** All that is kept of a call. `route` is the declared pattern, which holds nothing that the caller sent. */
export interface AnsweredCall {
  method: string;
  route: string;
  status: number;
  ms: number;
}

const routeOf = (request: FastifyRequest): string => request.routeOptions.url ?? 'unmatched';

/** Takes the place of Fastify's own lines, which quote URLs and errors' messages. */
export class CallLog extends LogController {
  readonly #count: ((call: AnsweredCall) => void) | undefined;

  constructor(count?: (call: AnsweredCall) => void) {
    super({ disableRequestLogging: true, requestIdLogLabel: 'requestId' });
    this.#count = count;
  }

  override requestCompleted(_: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const call = {
      method: request.method,
      route: routeOf(request),
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime * 100) / 100,
    };
    this.#count?.(call);
    request.log.info(call, 'A call was answered');
  }

  override streamError(err: Error, request: FastifyRequest): void {
    const hasCallerLeft = errorCode(err) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (hasCallerLeft) request.log.info({ route: routeOf(request) }, 'A caller left before the end');
    else request.log.error({ route: routeOf(request), err }, 'An answer broke off');
  }

  override replyAlreadySent(err: Error, request: FastifyRequest): void {
    request.log.error({ route: routeOf(request), err }, 'A call was answered twice');
  }

  override headersAlreadySent(err: Error, request: FastifyRequest): void {
    this.replyAlreadySent(err, request);
  }
}
