import { ROLES } from '#shared/access/roles.ts';
import {
  createNurse,
  getNurse,
  listNurses,
  resetNursePassword,
  updateNurse,
} from '#shared/nurses/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, requirePermissions } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { resetPassword } from '../auth/credentials.ts';
import { hashPassword } from '../auth/passwords.ts';
import { addPerson, identityColumns, place } from '../people/people.ts';
import { checkedPlacement, readNurse, selectNurses, withPlacements } from './nurses.ts';

const SORTS = { name: 'users.searchText', email: 'users.email' } as const;

// Nobody grants more than they hold, and every nurse sees patients.
const managesNurses = holding('Network', 'Patients');

export const nurseHandlers: Handler[] = [
  handleQuery(listNurses, {
    access: holding('Staff'),
    async run({ db, input }) {
      const nurses = selectNurses(db).where(matches('users.searchText', input.search));
      const page = await readPage(nurses, input, [SORTS[input.sort], 'users.id']);
      return { ...page, items: await withPlacements(db, page.items) };
    },
  }),

  handleQuery(getNurse, {
    access: holding('Staff'),
    run: ({ db, input }) => readNurse(db, input.id),
  }),

  handleCommand(createNurse, {
    access: managesNurses,
    prepare: ({ input }) => hashPassword(input.password),
    async run({ tx, input, actor, now }, passwordHash) {
      const placement = await checkedPlacement(tx, input.clinicIds, input.permissions ?? ROLES.nurse.initial);
      requirePermissions(actor, placement.permissions);
      return addPerson(tx, { ...input, ...placement, role: 'nurse', passwordHash }, now);
    },
    audit: ({ input }, { id }) => ({ summary: `Added the nurse ${fullName(input)}`, recordId: id }),
  }),

  handleCommand(updateNurse, {
    access: managesNurses,
    async run({ tx, input, actor }) {
      await claimVersion(tx, 'users', input);
      const nurse = await readNurse(tx, input.id);
      const placement = await checkedPlacement(tx, input.clinicIds, input.permissions);
      requirePermissions(actor, placement.permissions);
      await tx
        .updateTable('users')
        .set(identityColumns({ ...input, email: nurse.email }))
        .where('id', '=', nurse.id)
        .execute();
      await place(tx, nurse.membershipId, placement);
      return nurse;
    },
    audit: ({ input }) => ({
      summary: `Changed the nurse ${fullName(input)}, who now holds: ${input.permissions.join(', ') || 'nothing'}`,
      recordId: input.id,
    }),
  }),

  handleCommand(resetNursePassword, {
    access: managesNurses,
    prepare: ({ input }) => hashPassword(input.password),
    async run({ tx, input, actor }, passwordHash) {
      const nurse = await readNurse(tx, input.id);
      requirePermissions(actor, nurse.permissions);
      await resetPassword(tx, nurse.id, passwordHash);
      return nurse;
    },
    audit: ({ input }) => ({ summary: 'Gave a nurse a new password', recordId: input.id }),
  }),
];
