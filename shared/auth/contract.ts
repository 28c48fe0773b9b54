import { z } from 'zod';
import { Permission } from '../access/permissions.ts';
import { Role } from '../access/roles.ts';
import { command, NoInput, query } from '../api/call.ts';
import { Email, Id, optionalText, Saved, text } from '../api/fields.ts';
import { ConfirmPassword, confirms, NewPassword, TypedPassword } from './password.ts';
import { Tokens } from './tokens.ts';

export const ReachableClinic = z.object({
  id: z.uuid(),
  name: z.string(),
  timeZone: z.string(),
  requiresWitness: z.boolean(),
  doctorApprovalFlowEnabled: z.boolean(),
});
export type ReachableClinic = z.infer<typeof ReachableClinic>;

export const WorkspaceChoice = z.object({
  id: z.uuid(),
  role: Role,
  organizationName: z.string().nullable(),
});
export type WorkspaceChoice = z.infer<typeof WorkspaceChoice>;

/** Why a sign-in can do nothing else for now. */
export const Hold = z.enum(['locked', 'twoStepSetup']);
export type Hold = z.infer<typeof Hold>;

export const User = z.object({
  id: z.uuid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  profileImage: z.string().nullable(),
  userType: Role,
  isMedicalPerson: z.boolean(),
  organizations: z
    .array(z.object({ _id: z.uuid(), name: z.string(), role: Role }))
    .describe('The organisation of the present workspace, if it has one.'),
  permissions: z.array(Permission),
  clinics: z.array(ReachableClinic),
  workspaceId: z.uuid(),
  workspaces: z.array(WorkspaceChoice),
  hold: Hold.nullable(),
  isAnalyticsEnabled: z.boolean(),
  isProfileCompleted: z.boolean().describe("False while the account holder's business lacks its details."),
  hasBankAccount: z.boolean().describe("False while one of the account holder's clinics lacks one."),
  hasAgreementToSign: z.boolean(),
  xeroConnectionStatus: z
    .boolean()
    .describe("Whether the network's Xero is connected. False outside its staff."),
  sageConnectionStatus: z.boolean(),
  isShopOpen: z.boolean(),
  hasMailServer: z.boolean().describe('Without one, mail is kept in the outbox and not sent.'),
  publicUrl: z.string(),
  doctorsAppUrl: z.string(),
});
export type User = z.infer<typeof User>;

export const signIn = command({
  summary: 'Sign in',
  path: '/api/v1/admins/auth/login',
  session: 'started',
  input: z.object({
    email: Email.optional(),
    password: TypedPassword.optional(),
    userId: optionalText(40).optional(),
    secret: optionalText(200)
      .optional()
      .describe(
        'With `userId`, in place of the email and password: a sign-in that an embedding site minted.',
      ),
    rememberMe: z.boolean().default(false),
    code: optionalText(60)
      .default('')
      .describe('From an authenticator app, or a recovery code. Asked for with `two_step_needed`.'),
  }),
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
  summary: 'Who is signed in, with their permissions, clinics and workspaces',
  path: '/api/v1/myDetails',
  input: NoInput,
  result: User,
});

export const switchWorkspace = command({
  summary: 'Move this sign-in to another of my roles',
  path: '/api/v1/workspace',
  input: z.object({ workspaceId: Id }),
  result: Saved,
});

export const lockSession = command({
  summary: 'Lock this sign-in until its password is entered',
  path: '/api/v1/lock',
  input: NoInput,
  result: Saved,
});

export const unlockSession = command({
  summary: 'Unlock this sign-in',
  path: '/api/v1/unlock',
  input: z.object({ password: TypedPassword }),
  result: Saved,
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
