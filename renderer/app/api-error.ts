import { ErrorBody, type FieldErrors } from '#shared/api/errors.ts';
import { MESSAGES } from '#shared/constants.ts';

export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string;
  readonly fields: FieldErrors;

  constructor(status: number, { msg, code, fields = {} }: ErrorBody) {
    super(msg);
    this.status = status;
    this.code = code;
    this.fields = fields;
  }

  /** A refusal changed nothing. After any other failure, the command may or may not have been saved. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

export function networkError(): ApiError {
  return new ApiError(0, { code: 'network', msg: MESSAGES.network });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // A proxy's error page, say. The caller falls back to a general message.
    return undefined;
  }
}

export function errorFromAnswer(status: number, body: unknown): ApiError {
  if (status === 403 && body === MESSAGES.permissionDenied)
    return new ApiError(status, { code: 'permission_denied', msg: body });
  const known = ErrorBody.safeParse(typeof body === 'string' ? parseJson(body) : body);
  return new ApiError(
    status,
    known.data ?? { code: 'unknown', msg: `The server answered with error ${status}. Try again shortly.` },
  );
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
