import { ROLES } from '#shared/access/roles.ts';
import { addPerson, assignClinics, removePerson, setSupplier } from '#shared/people/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { hasRows } from '../../db/lists.ts';
import { forbidden, holding, requirePermissions } from '../../http/access.ts';
import { handleCommand, type Handler } from '../../http/handler.ts';
import { invalid, notFound } from '../../refusal.ts';
import { atEach } from '../audit/audit.ts';
import { hashPassword } from '../auth/passwords.ts';
import { endSessions } from '../auth/sessions.ts';
import { postsOf } from '../auth/standing.ts';
import { readOpenClinics } from '../clinics/clinics.ts';
import { readOrganization } from '../organizations/organizations.ts';
import {
  checkClinicsFor,
  checkPlacement,
  isWhollyInReach,
  managesPost,
  requireMayAppoint,
  requireMayPlace,
} from './authority.ts';
import { readPosts } from './describing.ts';
import { findPerson } from './directory.ts';
import { enrol } from './enrolling.ts';
import {
  dismiss,
  endPost,
  ensurePost,
  givePosts,
  leaveClinics,
  usualGrants,
  withdrawInvitationsBy,
} from './posts.ts';

export const peoplePlacingHandlers: Handler[] = [
  handleCommand(addPerson, {
    access: holding('Staff'),
    async prepare({ actor, input: { password } }) {
      if (password === undefined) return null;
      requirePermissions(actor, ['Network', 'Patients']);
      return hashPassword(password);
    },
    async run(context, passwordHash) {
      const placement = await checkPlacement(context, context.input);
      return { ...(await enrol(context, context.input, placement, passwordHash)), placement };
    },
    audit: ({ input }, { id, outcome, placement }) =>
      atEach(placement.clinicIds, {
        summary: `${outcome === 'invited' ? 'Invited' : 'Added'} ${fullName(input)} (${input.email}) as ${ROLES[input.userType].label}`,
        recordId: id,
        organizationId: placement.organizationId,
      }),
  }),

  handleCommand(assignClinics, {
    access: holding('Staff'),
    async run(context) {
      const { tx, root, actor, input } = context;
      const { userId, userType: role, organizationId } = input;
      requirePermissions(actor, ROLES[role].managedWith);
      if (ROLES[role].reach !== 'clinics')
        throw invalid({ userType: 'This role is not given clinic by clinic.' });
      const person = await findPerson(tx, { id: userId });
      if (organizationId) await readOrganization(tx, organizationId);
      const wanted = await readOpenClinics(tx, input.clinicIds);
      if (organizationId && wanted.some((clinic) => clinic.organizationId !== organizationId))
        throw invalid({ clinicIds: "Choose only this organisation's clinics." });

      const posts = person.posts.filter(
        (post) => post.role === role && (!organizationId || post.organizationId === organizationId),
      );
      const described = await readPosts(tx, [userId]);
      const sitesOf = (postId: string): string[] =>
        described.find(({ id }) => id === postId)?.clinics.map(({ id }) => id) ?? [];
      const held = posts.flatMap(({ id }) => sitesOf(id));
      const joined = input.clinicIds.filter((id) => !held.includes(id));
      const left = held.filter((id) => !input.clinicIds.includes(id));
      await checkClinicsFor(context, role, [...joined, ...left]);

      if (joined.length > 0) {
        if (posts.length === 0) requireMayAppoint(actor, role);
        const entered = wanted.filter(({ id }) => joined.includes(id)).map((clinic) => clinic.organizationId);
        await requireMayPlace(context, userId, role, entered);
        const permissions = await usualGrants(root, userId, role, actor.permissions);
        await givePosts(context, userId, {
          role,
          organizationId: actor.organizationId,
          clinicIds: joined,
          permissions,
        });
      }
      for (const post of await postsOf(root, userId)) {
        if (post.role === role)
          await leaveClinics(
            context,
            post,
            sitesOf(post.id).filter((id) => left.includes(id)),
          );
      }
      return { ...person, joined, left };
    },
    audit({ input }, { id: recordId, name, joined, left }) {
      const who = `${name}, as ${ROLES[input.userType].label},`;
      return [
        ...joined.map((clinicId) => ({ summary: `Assigned ${who} to the clinic`, recordId, clinicId })),
        ...left.map((clinicId) => ({ summary: `Took ${who} off the clinic`, recordId, clinicId })),
      ];
    },
  }),

  handleCommand(removePerson, {
    access: holding('Staff'),
    async run(context) {
      const { tx, root, actor, input } = context;
      const person = await findPerson(tx, input);
      // A list of admins shows super admins too, but a role that is named and held is the only one meant.
      const named = person.posts.filter(({ role }) => role === input.userType);
      const posts = (named.length > 0 ? named : person.posts).filter((post) => managesPost(actor, post));
      if (posts.length === 0) throw forbidden(actor, 'This person holds no role that you manage.');

      for (const post of posts) {
        if (actor.reach === 'network' || (await isWhollyInReach(root, actor, post)))
          await endPost(context, post);
        else {
          await leaveClinics(context, post, actor.reach.clinicIds);
          await withdrawInvitationsBy(root, person.id, post.organizationId);
        }
      }
      await endSessions(context, person.id);
      return { ...person, posts };
    },
    audit: (_, { id, name, posts }) =>
      posts.map(({ role, organizationId }) => ({
        summary: `Removed ${name} as ${ROLES[role].label}`,
        recordId: id,
        organizationId,
      })),
  }),

  handleCommand(setSupplier, {
    access: holding('Network'),
    async run(context) {
      const {
        tx,
        input: { id, isSupplier, supplierId },
      } = context;
      const person = await findPerson(tx, { id, userType: 'basic' });
      if (!isSupplier) {
        for (const post of person.posts) if (ROLES[post.role].reach === 'none') await dismiss(context, post);
        return person;
      }
      if (supplierId === null) throw invalid({ supplierId: 'Choose the supplier that they speak for.' });
      if (!(await hasRows(tx.selectFrom('suppliers').where('id', '=', supplierId))))
        throw notFound('supplier');
      const postId = await ensurePost(context, id, { role: 'supplier' });
      await tx.updateTable('memberships').set({ supplierId }).where('id', '=', postId).execute();
      return person;
    },
    audit: ({ input }, { id, name }) => ({
      summary: `${input.isSupplier ? 'Marked' : 'Unmarked'} ${name} as a supplier`,
      recordId: id,
    }),
  }),
];
