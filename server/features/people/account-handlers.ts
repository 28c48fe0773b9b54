import {
  markEmailVerified,
  resetPersonPassword,
  resetPersonTwoStep,
  updatePerson,
} from '#shared/people/contract.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, requirePermissions } from '../../http/access.ts';
import { handleCommand, type Handler } from '../../http/handler.ts';
import { setPassword } from '../auth/credentials.ts';
import { hashPassword } from '../auth/passwords.ts';
import { endSessions } from '../auth/sessions.ts';
import { proposeName } from '../credentials/changes.ts';
import { stopTwoStepFor } from '../security/two-step.ts';
import { changeEmail, markPasswordGiven, setVerified } from './accounts.ts';
import { requireAction, vouches } from './authority.ts';
import { findPerson, noteAbout } from './directory.ts';
import { mayTakeOver, sendPasswordLink } from './enrolling.ts';

export const peopleAccountHandlers: Handler[] = [
  handleCommand(updatePerson, {
    access: holding('Staff'),
    async run(context) {
      const { tx, root, actor, input } = context;
      const person = await findPerson(tx, input);
      const {
        id,
        phone = person.phone,
        email = person.email,
        isMedicalPerson = person.isMedicalPerson,
      } = input;
      await requireAction(context, id, 'editDetails');
      await claimVersion(root, 'users', input);

      if (isMedicalPerson !== person.isMedicalPerson) requirePermissions(actor, ['Admins']);
      await root.updateTable('users').set({ phone, isMedicalPerson }).where('id', '=', id).execute();
      if (email !== person.email) {
        requirePermissions(actor, ['Network']);
        if (!(await mayTakeOver(context, id))) await requireAction(context, id, 'controlSignIn');
        await changeEmail(context, id, email);
        if (!vouches(actor)) await setVerified(root, id, false);
      }
      const { awaitsReview } = await proposeName(context, person, input);
      const changes = [
        email !== person.email && `address now ${email}`,
        isMedicalPerson !== person.isMedicalPerson &&
          `${isMedicalPerson ? 'now' : 'no longer'} a medical person`,
      ];
      return { ...person, awaitsReview, changes: changes.filter(Boolean) };
    },
    audit: (_, person) =>
      noteAbout(person, [`Changed the details of ${person.name}`, ...person.changes].join(', ')),
  }),

  handleCommand(resetPersonPassword, {
    access: holding('Staff'),
    prepare: ({ input }) => (input.password ? hashPassword(input.password) : Promise.resolve(null)),
    async run(context, passwordHash) {
      const person = await findPerson(context.tx, context.input);
      await requireAction(context, person.id, passwordHash ? 'controlSignIn' : 'edit');
      if (!passwordHash) return { person, ...(await sendPasswordLink(context, person.id)) };
      await setPassword(context, person.id, passwordHash);
      if (!vouches(context.actor)) await markPasswordGiven(context.root, person.id);
      return { person, isMailed: false, link: null };
    },
    audit: (_, { person, link }, passwordHash) =>
      noteAbout(
        person,
        passwordHash
          ? `Set a password for ${person.name}`
          : `${link ? 'Copied' : 'Made'} a password link for ${person.name}`,
      ),
  }),

  handleCommand(resetPersonTwoStep, {
    access: holding('Staff', 'Business'),
    async run(context) {
      const person = await findPerson(context.tx, context.input);
      await requireAction(context, person.id, 'controlSignIn');
      await stopTwoStepFor(context.root, person.id);
      await endSessions(context, person.id);
      return person;
    },
    audit: (_, person) => noteAbout(person, `Switched two-step sign-in off for ${person.name}`),
  }),

  handleCommand(markEmailVerified, {
    access: holding('Admins'),
    async run(context) {
      const person = await findPerson(context.tx, context.input);
      await setVerified(context.root, person.id, true);
      return person;
    },
    audit: (_, person) => noteAbout(person, `Vouched for the address of ${person.name}`),
  }),
];
