import { z } from 'zod';

/** Messages by the dotted path of the field that they are about. */
export type FieldErrors = Record<string, string>;

export const ErrorBody = z.object({
  msg: z.string(),
  code: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});
export type ErrorBody = z.infer<typeof ErrorBody>;

export const DATABASE_DAMAGED = 'database_damaged';

const FIELD_NAMES: Record<string, string> = { abn: 'ABN', productStoreId: 'product', expiresOn: 'expiry' };

/** `lines.0.batchNumber` reads "Lines 1 batch number". */
function nameField(path: string): string {
  const words = path.split('.').map((part) => {
    if (/^\d+$/.test(part)) return String(Number(part) + 1);
    return (
      FIELD_NAMES[part] ??
      part.replace(/Id(s?)$/, '$1').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    );
  });
  const name = words.join(' ') || 'request';
  return name.charAt(0).toUpperCase() + name.slice(1);
}

const MOST_FIELDS_IN_A_MESSAGE = 5;

export function describeFields(fields: FieldErrors): string {
  return Object.entries(fields)
    .slice(0, MOST_FIELDS_IN_A_MESSAGE)
    .map(([path, message]) => `${nameField(path)}: ${message}`)
    .join(' ');
}

/** The first problem with each field. */
export function fieldErrorsOf(error: z.ZodError): FieldErrors {
  const fields: FieldErrors = {};
  for (const issue of error.issues) fields[issue.path.join('.')] ??= issue.message;
  return fields;
}

/** Words for the problems that a schema gives no message of its own. Pass it as zod's `error` option. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined || issue.input === null || issue.input === '') return 'This is required.';
  switch (issue.code) {
    case 'too_big':
      if (issue.origin === 'string') return `Use at most ${issue.maximum} characters.`;
      return issue.origin === 'array' ? `Give at most ${issue.maximum}.` : `Enter ${issue.maximum} or less.`;
    case 'too_small':
      return issue.origin === 'array'
        ? `Choose at least ${issue.minimum}.`
        : `Enter ${issue.minimum} or more.`;
    case 'invalid_value':
      return `Choose one of: ${issue.values.join(', ')}.`;
    case 'invalid_type':
      return ['int', 'number'].includes(issue.expected)
        ? 'Enter a whole number, such as 3.'
        : `Send a value of type ${issue.expected}.`;
    default:
      return 'This is not valid.';
  }
};
