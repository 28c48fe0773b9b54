import {
  type AccountManager,
  contactManager,
  contactsCsv,
  createManager,
  deleteManager,
  getManager,
  getMyManager,
  listContacts,
  listManagers,
  managersCsv,
  restoreManager,
  updateManager,
} from '#shared/account-managers/contract.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { readInstallation } from '../installation/installation.ts';
import { writeToManager } from './contacting.ts';
import { addManager, findManagerOf, managerColumns, readManager, selectManagers } from './managers.ts';

async function setDeleted(tx: Db, id: string, deletedAt: string | null): Promise<AccountManager> {
  await tx.updateTable('accountManagers').set({ deletedAt }).where('id', '=', id).execute();
  return readManager(tx, id);
}

export const accountManagerHandlers: Handler[] = [
  ...handleList(listManagers, managersCsv, {
    access: holding('Network'),
    read({ db, input }) {
      let managers = selectManagers(db).where(matches('searchText', input.search));
      if (input.filter !== 'all')
        managers = managers.where('deletedAt', input.filter ? 'is not' : 'is', null);
      return readPage(managers, input, [input.sort === 'name' ? 'searchText' : 'email', 'id']);
    },
    title: 'account managers',
    columns: {
      Name: (manager) => manager.name,
      Email: (manager) => manager.email,
      Phone: (manager) => manager.phone,
      Organisations: (manager) => manager.organizationCount,
      'Deleted (UTC)': (manager) => manager.deletedAt,
    },
  }),

  handleQuery(getManager, {
    access: holding('Network'),
    run: ({ db, input }) => readManager(db, input.id),
  }),

  handleCommand(createManager, {
    access: holding('Network'),
    run: async (context) => ({ id: await addManager(context, context.input) }),
    audit: ({ input }, { id }) => ({ summary: `Added the account manager ${input.name}`, recordId: id }),
  }),

  handleCommand(updateManager, {
    access: holding('Network'),
    async run({ tx, input: { id, version, ...details } }) {
      await claimVersion(tx, 'accountManagers', { id, version });
      await tx
        .updateTable('accountManagers')
        .set(await managerColumns(tx, id, details))
        .where('id', '=', id)
        .execute();
      return { id };
    },
    audit: ({ input }) => ({ summary: `Changed the account manager ${input.name}`, recordId: input.id }),
  }),

  handleCommand(deleteManager, {
    access: holding('Network'),
    run: ({ tx, input, now }) => setDeleted(tx, input.id, now),
    audit: (_, { id, name }) => ({ summary: `Deleted the account manager ${name}`, recordId: id }),
  }),

  handleCommand(restoreManager, {
    access: holding('Network'),
    run: ({ tx, input }) => setDeleted(tx, input.id, null),
    audit: (_, { id, name }) => ({ summary: `Restored the account manager ${name}`, recordId: id }),
  }),

  handleQuery(getMyManager, {
    access: signedIn,
    run: async ({ db, actor }) => ({
      manager: (await findManagerOf(db, actor.organizationId)) ?? null,
      network: (await readInstallation(db)).seller,
    }),
  }),

  handleCommand(contactManager, {
    access: signedIn,
    run: async (context) => ({ id: await writeToManager(context, context.input) }),
    audit: (_, { id }) => ({ summary: 'Wrote to their account manager', recordId: id }),
  }),

  ...handleList(listContacts, contactsCsv, {
    access: holding('Network'),
    async read({ db, input }) {
      let contacts = db
        .selectFrom('managerContacts as contact')
        .leftJoin('accountManagers as manager', 'manager.id', 'contact.managerId')
        .innerJoin('organizations', 'organizations.id', 'contact.organizationId')
        .selectAll('contact')
        .select(['manager.name as managerName', 'organizations.name as organizationName'])
        .where(matches('contact.searchText', input.search));
      if (input.managerId)
        contacts = contacts.where('manager.id', '=', (await readManager(db, input.managerId)).id);
      return readPage(contacts, input, [
        input.sort === 'manager' ? 'manager.searchText' : 'contact.createdAt',
        'contact.id',
      ]);
    },
    title: 'contact log',
    columns: {
      'When (UTC)': (contact) => contact.createdAt,
      'Account manager': (contact) => contact.managerName,
      Organisation: (contact) => contact.organizationName,
      From: (contact) => contact.senderName,
      Email: (contact) => contact.senderEmail,
      Subject: (contact) => contact.subject,
      Message: (contact) => contact.message,
    },
  }),
];
