import { mayManage, Role, ROLES } from '#shared/access/roles.ts';
import {
  answerJoinRequest,
  getInvitationByLink,
  getJoinRequest,
  invitationsCsv,
  listInvitations,
  register,
  resendInvitation,
  sendInvitation,
  withdrawInvitation,
} from '#shared/invitations/contract.ts';
import { fullName, splitName } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import {
  anyone,
  anyoneOrCaller,
  holding,
  requirePermissions,
  requireSignIn,
  signedIn,
} from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { conflict, notFound } from '../../refusal.ts';
import { atEach, type AuditNote } from '../audit/audit.ts';
import type { Actor } from '../auth/actor.ts';
import { hashPassword } from '../auth/passwords.ts';
import { emailTaken, findUser } from '../people/accounts.ts';
import {
  checkClinicsFor,
  checkPlacement,
  type Managing,
  requireHoldsDifference,
  requireMayAppoint,
  requireMayAppointSelf,
} from '../people/authority.ts';
import { enrol } from '../people/enrolling.ts';
import {
  alreadyAnswered,
  answerInvitation,
  closeInvitation,
  type InvitationRecord,
  invite,
  isStillBacked,
  placementOf,
  readInvitation,
  sendLinkOf,
  withClinics,
} from './invitations.ts';
import { acceptByLink, checkInvitee, readByLink } from './registering.ts';

function notesOf(
  { id, email, role, organizationId, clinics }: InvitationRecord,
  verb: string,
  by?: Person,
): AuditNote[] {
  const summary = `${verb} the invitation of ${email} as ${ROLES[role].label}`;
  return atEach(
    clinics.map((clinic) => clinic.id),
    { summary, recordId: id, organizationId, by },
  );
}

async function readManaged(managing: Managing, id: string): Promise<InvitationRecord> {
  const invitation = await readInvitation(managing.tx, id);
  requirePermissions(managing.actor, ROLES[invitation.role].managedWith);
  await checkClinicsFor(
    managing,
    invitation.role,
    invitation.clinics.map((clinic) => clinic.id),
  );
  if (invitation.status !== 'pending') throw alreadyAnswered();
  return invitation;
}

/** An address that was never proved may not be the caller's, so nothing that was sent to it is shown. */
async function readMine(root: Db, actor: Actor, id: string): Promise<InvitationRecord> {
  const invitation = await readInvitation(root, id);
  if (!actor.isEmailVerified || invitation.email !== actor.email) throw notFound('invitation');
  return invitation;
}

export const invitationHandlers: Handler[] = [
  handleCommand(sendInvitation, {
    access: holding('Staff'),
    async run(context) {
      const { root, actor, input } = context;
      if (input.email === actor.email) requireMayAppointSelf(actor);
      const sent = await invite(context, input, await checkPlacement(context, input));
      return { ...sent, invitation: await readInvitation(root, sent.id) };
    },
    audit: (_, { invitation }) => notesOf(invitation, 'Sent'),
  }),

  ...handleList(listInvitations, invitationsCsv, {
    access: holding('Staff'),
    async read({ db, actor, input }) {
      let invitations = db
        .selectFrom('invitations')
        .selectAll()
        .where(
          'role',
          'in',
          Role.options.filter((role) => mayManage(actor.permissions, role)),
        )
        .where(matches('searchText', input.search));
      if (input.status) invitations = invitations.where('status', '=', input.status);
      if (input.userType) invitations = invitations.where('role', '=', input.userType);
      const page = await readPage(invitations, input, [
        input.sort === 'name' ? 'searchText' : 'createdAt',
        'id',
      ]);
      return { ...page, items: await withClinics(db, page.items) };
    },
    title: 'invitations',
    columns: {
      Name: fullName,
      Email: (invitation) => invitation.email,
      Role: (invitation) => ROLES[invitation.role].label,
      Place: (invitation) => invitation.place,
      Status: (invitation) => invitation.status,
      'Invited by': (invitation) => invitation.invitedByName,
      'Sent (UTC)': (invitation) => invitation.createdAt,
      'Expires (UTC)': (invitation) => invitation.expiresAt,
    },
  }),

  handleCommand(resendInvitation, {
    access: holding('Staff'),
    async run(context) {
      const invitation = await readManaged(context, context.input.id);
      requireMayAppoint(context.actor, invitation.role);
      requireHoldsDifference(context.actor, [], placementOf(invitation).permissions);
      return { ...(await sendLinkOf(context, invitation.id)), invitation };
    },
    audit: (_, { invitation }) => notesOf(invitation, 'Renewed'),
  }),

  handleCommand(withdrawInvitation, {
    access: holding('Staff'),
    async run(context) {
      const invitation = await readManaged(context, context.input.id);
      await closeInvitation(context.root, invitation.id, 'withdrawn');
      return invitation;
    },
    audit: (_, invitation) => notesOf(invitation, 'Withdrew'),
  }),

  handleQuery(getInvitationByLink, {
    access: anyone,
    run: ({ db, input, now }) => readByLink(db, input.ref, now),
  }),

  handleCommand(register, {
    access: anyoneOrCaller,
    async prepare(context) {
      const { input, caller, services } = context;
      if (!input.ref) requirePermissions(requireSignIn(caller), ['Admins']);
      const db = services.database.read;
      const account = input.ref ? await checkInvitee({ ...context, db }, input.ref, input) : undefined;
      return { account, passwordHash: await hashPassword(input.password) };
    },
    async run(context, prepared) {
      const { root, input, caller } = context;
      if (input.ref) {
        const { invitee, invitation } = await acceptByLink(context, input.ref, input, prepared);
        return { id: invitee.id, note: notesOf(invitation, 'Accepted', invitee) };
      }
      if (await findUser(root, input.email)) throw emailTaken();
      const managing = { ...context, actor: requireSignIn(caller) };
      const placement = await checkPlacement(managing, { userType: input.userType, clinicIds: [] });
      const identity = { ...splitName(input.displayName), email: input.email };
      const { id } = await enrol(managing, identity, placement, prepared.passwordHash);
      return {
        id,
        note: { summary: `Registered ${input.email} as ${ROLES[input.userType].label}`, recordId: id },
      };
    },
    audit: (_, { note }) => note,
  }),

  handleQuery(getJoinRequest, {
    access: signedIn,
    run: ({ services, actor, input }) => readMine(services.database.read, actor, input.requestId),
  }),

  handleCommand(answerJoinRequest, {
    access: signedIn,
    async run(context) {
      const { root, actor, input, now } = context;
      const invitation = await readMine(root, actor, input.requestId);
      if (invitation.expiresAt <= now || !(await isStillBacked(root, invitation)))
        throw conflict('expired', 'This invitation has expired. Ask for a new one.');
      await answerInvitation(context, invitation, actor, input.action === 'accept' ? 'accepted' : 'declined');
      return invitation;
    },
    audit: ({ input }, invitation) =>
      notesOf(invitation, input.action === 'accept' ? 'Accepted' : 'Declined'),
  }),
];
