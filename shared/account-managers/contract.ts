/** The network's own people who look after its organisations, and the messages sent to them. */
import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Email, Id, Name, paragraph, Phone, Saved, text, Version } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';

export const ManagerDetails = z.object({ name: Name, email: Email, phone: Phone.default('') });
export type ManagerDetails = z.infer<typeof ManagerDetails>;

export const AccountManager = ManagerDetails.extend({
  id: z.uuid(),
  organizationCount: z.int(),
  deletedAt: z.iso.datetime().nullable(),
  version: z.int(),
});
export type AccountManager = z.infer<typeof AccountManager>;

export const listManagers = query({
  summary: 'List account managers',
  path: '/api/v1/admins/accountManagers',
  aliases: [{ path: '/api/v1/admins/getAllAccountManagers', preset: { filter: 'all' } }],
  input: listInput(['name', 'email']).extend({ filter: z.enum(['deleted', 'all']).optional() }),
  result: pageOf(AccountManager),
});

export const managersCsv = csvOf(listManagers);

export const getManager = query({
  summary: 'Read an account manager',
  path: '/api/v1/admins/accountManager',
  input: ById,
  result: AccountManager,
});

export const createManager = command({
  summary: 'Add an account manager',
  path: '/api/v1/admins/saveAccountManager',
  input: ManagerDetails,
  result: Saved,
});

export const updateManager = command({
  summary: "Change an account manager's details",
  method: 'PUT',
  path: '/api/v1/admins/updateAccountManager',
  input: ManagerDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const deleteManager = command({
  summary: 'Delete an account manager. Their organisations have none until they are restored or replaced',
  method: 'DELETE',
  path: '/api/v1/admins/deleteAccountManager',
  input: ById,
  result: Saved,
});

export const restoreManager = command({
  summary: 'Restore a deleted account manager',
  path: '/api/v1/admins/restoreAccountManager',
  input: ById,
  result: Saved,
});

export const getMyManager = query({
  summary: "My organisation's account manager",
  path: '/api/v1/account-manager',
  input: NoInput,
  result: z.object({
    manager: ManagerDetails.nullable(),
    network: z
      .object({ name: z.string(), email: z.string() })
      .describe('Who answers while there is no manager.'),
  }),
});

export const contactManager = command({
  summary: "Write to my organisation's account manager, or with none to the network",
  path: '/api/v1/admins/saveContactLogs',
  input: z.object({ subject: text(160), message: paragraph(5000).min(1) }),
  result: Saved,
});

export const Contact = z.object({
  id: z.uuid(),
  managerId: z.uuid().nullable(),
  managerName: z.string().nullable(),
  organizationName: z.string(),
  senderName: z.string(),
  senderEmail: z.string(),
  subject: z.string(),
  message: z.string(),
  createdAt: z.iso.datetime(),
});
export type Contact = z.infer<typeof Contact>;

export const listContacts = query({
  summary: 'The log of messages to account managers',
  path: '/api/v1/admins/contactAccountManagerLogs',
  input: listInput(['createdAt', 'manager'], 'desc').extend({ managerId: Id.optional() }),
  result: pageOf(Contact),
});

export const contactsCsv = csvOf(listContacts);
