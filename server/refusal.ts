import { describeFields, type ErrorBody, type FieldErrors } from '#shared/api/errors.ts';

/** An expected failure. Thrown anywhere, it rolls the command back and becomes a 4xx answer. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody) {
    super(body.msg);
    this.status = status;
    this.body = body;
  }
}

export function refuse(status: number, code: string, msg: string): Refusal {
  return new Refusal(status, { code, msg });
}

export function invalid(fields: FieldErrors): Refusal {
  return new Refusal(400, { code: 'invalid', msg: describeFields(fields), fields });
}

/** Throws when there is any problem. `within` names the part of the input that the fields belong to. */
export function refuseIfAny(problems: FieldErrors, within?: string): void {
  const entries = Object.entries(problems).map(([field, message]) => [
    within ? `${within}.${field}` : field,
    message,
  ]);
  if (entries.length > 0) throw invalid(Object.fromEntries(entries));
}

/** Well-formed input that today's records do not allow. */
export function conflict(code: string, message: string, field?: string): Refusal {
  if (field === undefined) return refuse(409, code, message);
  const fields = { [field]: message };
  return new Refusal(409, { code, msg: describeFields(fields), fields });
}

/** Also the answer for another tenant's record, so that nobody learns that it exists. */
export function notFound(noun: string): Refusal {
  return refuse(404, 'not_found', `That ${noun} was not found. Go back and choose it again.`);
}

export function found<Row>(row: Row | undefined, noun: string): Row {
  if (row === undefined) throw notFound(noun);
  return row;
}
