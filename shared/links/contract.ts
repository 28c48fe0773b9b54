import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { Email, Saved } from '../api/fields.ts';
import { ConfirmPassword, confirms, NewPassword } from '../auth/password.ts';
import { LinkPurpose, Token } from './links.ts';

/** The answer to a public request about an address. It is the same whether or not the address has an account. */
export const Acknowledged = z.object({
  email: z.string(),
  isMailed: z.boolean().describe('False while the installation has no mail server.'),
});
export type Acknowledged = z.infer<typeof Acknowledged>;

export const checkToken = query({
  summary: 'Whether a link still works. One that does not answers 419',
  method: 'POST',
  path: '/api/v1/checkTokenExpiry',
  input: z.object({ token: Token }),
  result: z.object({ purpose: LinkPurpose, email: z.string(), expiresAt: z.iso.datetime() }),
});

export const forgotPassword = command({
  summary: 'Mail a link that resets the password, if the address has an account',
  path: '/api/v1/forgotPassword',
  input: z.object({ email: Email }),
  result: Acknowledged,
});

export const choosePassword = command({
  summary: 'Set or reset a password from its link, ending every sign-in',
  path: '/api/v1/resetPassword',
  input: z
    .object({ token: Token, password: NewPassword, confirmPassword: ConfirmPassword })
    .superRefine(confirms('password')),
  result: Saved,
});

export const verifyEmail = command({
  summary: 'Confirm an email address from its link',
  path: '/api/v1/user/verifyAccount',
  input: z.object({ token: Token }),
  result: Saved.extend({ awaitsApproval: z.boolean() }),
});
