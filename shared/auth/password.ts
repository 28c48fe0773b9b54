import { z } from 'zod';
import { MESSAGES, MIN_PASSWORD_LENGTH } from '../constants.ts';

const MAX_PASSWORD_LENGTH = 200;
const REQUIRED_KINDS = [/\p{Lu}/u, /\p{Ll}/u, /\p{Nd}/u, /[^\p{L}\p{N}\s]/u];

export function isStrongPassword(password: string): boolean {
  return (
    Array.from(password).length >= MIN_PASSWORD_LENGTH && REQUIRED_KINDS.every((kind) => kind.test(password))
  );
}

/** A password that is being checked. */
export const TypedPassword = z.string().min(1).max(MAX_PASSWORD_LENGTH);

/** A password that is being set. */
export const NewPassword = z
  .string()
  .max(MAX_PASSWORD_LENGTH)
  .refine(isStrongPassword, MESSAGES.weakPassword);

/** Checks `confirmPassword` against another field. A program, which makes no typing slips, may leave it out. */
export function confirms<Field extends string>(
  field: Field,
): (values: Record<Field, string> & { confirmPassword?: string }, context: z.RefinementCtx) => void {
  return (values, context) => {
    if (values.confirmPassword === undefined || values.confirmPassword === values[field]) return;
    context.addIssue({ code: 'custom', path: ['confirmPassword'], message: MESSAGES.passwordMismatch });
  };
}

export const ConfirmPassword = z.string().max(MAX_PASSWORD_LENGTH).optional();
