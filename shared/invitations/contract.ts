import { z } from 'zod';
import { Role } from '../access/roles.ts';
import { command, query } from '../api/call.ts';
import { ById, Email, Id, Named, Saved, text } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { ConfirmPassword, confirms, NewPassword } from '../auth/password.ts';
import { HandOver, Token } from '../links/links.ts';
import { Added } from '../people/contract.ts';
import { Identity, Placement } from '../people/person.ts';

export const InvitationStatus = z.enum(['pending', 'accepted', 'declined', 'withdrawn']);
export type InvitationStatus = z.infer<typeof InvitationStatus>;

export const Invitation = z.object({
  id: z.uuid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  role: Role,
  place: z.string().describe('The organisation, or the network itself.'),
  clinics: z.array(Named),
  invitedByName: z.string(),
  status: InvitationStatus,
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});
export type Invitation = z.infer<typeof Invitation>;

export const sendInvitation = command({
  summary: 'Invite an address to a role. The answer is the same whether or not it has an account',
  path: '/api/v1/franchises/sendUserInvitation',
  input: Placement.extend(Identity.shape),
  result: Added,
});

export const listInvitations = query({
  summary: 'List the invitations within reach',
  path: '/api/v1/invitations',
  input: listInput(['createdAt', 'name'], 'desc').extend({
    status: InvitationStatus.optional(),
    userType: Role.optional(),
  }),
  result: pageOf(Invitation),
});

export const invitationsCsv = csvOf(listInvitations);

export const resendInvitation = command({
  summary: 'Send an invitation again with a new link. The old one stops working',
  path: '/api/v1/invitations/:id/resend',
  input: ById,
  result: HandOver,
});

export const withdrawInvitation = command({
  summary: 'Withdraw an invitation',
  method: 'DELETE',
  path: '/api/v1/invitations/:id',
  input: ById,
  result: Saved,
});

export const getInvitationByLink = query({
  summary: 'Read the invitation that a link is for',
  path: '/api/v1/admins/auth/getInvitationDetail',
  input: z.object({ ref: Token }),
  result: Invitation,
});

export const register = command({
  summary: 'Accept an invitation from its link. Without one, only a super admin may make an account here',
  path: '/api/v1/register',
  input: z
    .object({
      displayName: text(240),
      email: Email,
      password: NewPassword.describe('A new one, or that of the account which the address already has.'),
      confirmPassword: ConfirmPassword,
      userType: Role.default('admin').describe('An invitation names its own role.'),
      ref: Token.optional(),
    })
    .superRefine(confirms('password')),
  result: Saved,
});

export const getJoinRequest = query({
  summary: 'Read an invitation that was sent to me',
  path: '/api/v1/invitations/mine/:requestId',
  input: z.object({ requestId: Id }),
  result: Invitation,
});

export const answerJoinRequest = command({
  summary: 'Accept or decline an invitation that was sent to me',
  path: '/api/v1/doctors/acceptRejectClinicJoinRequest',
  input: z.object({ requestId: Id, action: z.enum(['accept', 'reject']) }),
  result: Saved,
});
