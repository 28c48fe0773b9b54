import { z } from 'zod';
import { Permission } from '../access/permissions.ts';
import { Role } from '../access/roles.ts';
import { command, NoInput, query } from '../api/call.ts';
import { Email, Saved, text } from '../api/fields.ts';
import { ConfirmPassword, confirms, NewPassword, TypedPassword } from './password.ts';
import { Tokens } from './tokens.ts';

export const ReachableClinic = z.object({
  id: z.uuid(),
  name: z.string(),
  timeZone: z.string(),
  requiresWitness: z.boolean(),
});
export type ReachableClinic = z.infer<typeof ReachableClinic>;

export const User = z.object({
  id: z.uuid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  userType: Role,
  organizations: z.array(z.object({ _id: z.uuid(), name: z.string(), role: Role })),
  permissions: z.array(Permission),
  clinics: z.array(ReachableClinic),
});
export type User = z.infer<typeof User>;

export const signIn = command({
  summary: 'Sign in',
  path: '/api/v1/admins/auth/login',
  session: 'started',
  input: z.object({ email: Email, password: TypedPassword, rememberMe: z.boolean().default(false) }),
  result: z.object({
    user: User,
    firstName: z.string(),
    rememberMe: z.boolean(),
    token: Tokens.optional().describe('Left out when the tokens are set as cookies.'),
  }),
});

export const refreshSession = command({
  summary: 'Swap a refresh token for new tokens',
  path: '/api/v1/refreshToken',
  session: 'renewed',
  input: z.object({
    refreshToken: z.string().max(200).optional(),
    HasCredRemembered: z
      .boolean()
      .optional()
      .describe('Accepted and not needed: the sign-in keeps its own choice.'),
  }),
  result: Tokens.partial().extend({ rememberMe: z.boolean() }),
});

export const signOut = command({
  summary: 'End this sign-in',
  path: '/api/v1/logout',
  session: 'ended',
  input: NoInput,
  result: Saved,
});

export const myDetails = query({
  summary: 'Who is signed in, with their permissions and clinics',
  path: '/api/v1/myDetails',
  input: NoInput,
  result: User,
});

export const changePassword = command({
  summary: 'Change my password, ending my other sign-ins',
  path: '/api/v1/changePassword',
  input: z
    .object({ currentPassword: TypedPassword, newPassword: NewPassword, confirmPassword: ConfirmPassword })
    .superRefine(confirms('newPassword')),
  result: Saved,
});

export const recoverAccount = command({
  summary: 'Set a new password with a recovery code, which is replaced',
  path: '/api/v1/recoverAccount',
  input: z
    .object({ email: Email, recoveryCode: text(60), password: NewPassword, confirmPassword: ConfirmPassword })
    .superRefine(confirms('password')),
  result: Saved.extend({ recoveryCode: z.string() }),
});
