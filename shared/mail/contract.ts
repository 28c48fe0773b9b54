import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Email, optionalText, Saved, text } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

/** `kept` is a message that fell due while there was no mail server. It is never sent unless someone asks. */
export const OutboxStatus = z.enum(['waiting', 'sent', 'kept', 'failed']);
export type OutboxStatus = z.infer<typeof OutboxStatus>;

export const OutboxMessage = z.object({
  id: z.uuid(),
  recipient: z.string(),
  subject: z.string(),
  body: z.string(),
  status: OutboxStatus,
  attempts: z.int(),
  lastError: z.string(),
  dueAt: z.iso.datetime().describe('When a waiting message is next tried.'),
  createdAt: z.iso.datetime(),
});
export type OutboxMessage = z.infer<typeof OutboxMessage>;

export const listOutbox = query({
  summary: 'List the mail that the installation has written',
  path: '/api/v1/admins/outbox',
  input: listInput(['createdAt'], 'desc').extend({
    status: z
      .enum([...OutboxStatus.options, 'failing'])
      .optional()
      .describe('`failing` is failed, or waiting after a failure.'),
  }),
  result: pageOf(OutboxMessage).extend({ failing: z.int().describe('In the whole outbox.') }),
});

export const resendMessage = command({
  summary: 'Send a kept or failing message now',
  path: '/api/v1/admins/outbox/:id/resend',
  input: ById,
  result: Saved,
});

export const resendFailing = command({
  summary: 'Send every failing message now',
  path: '/api/v1/admins/outbox/resend-failing',
  input: NoInput,
  result: z.object({ count: z.int() }),
});

export const keepMessage = command({
  summary: 'Stop trying a failing message, and keep it unsent',
  path: '/api/v1/admins/outbox/:id/keep',
  input: ById,
  result: Saved,
});

export const MailServer = z.object({
  host: text(255),
  port: z.int().min(1).max(65_535),
  security: z.enum(['tls', 'starttls', 'none']),
  username: optionalText(255),
  sender: Email,
});
export type MailServer = z.infer<typeof MailServer>;

const MailServerInput = MailServer.extend({
  password: z
    .string()
    .max(500)
    .default('')
    .describe('Never read back. Empty keeps the saved one, for the same host and user.'),
});
export type MailServerInput = z.infer<typeof MailServerInput>;

const MailSettings = z.object({ server: MailServer.nullable() });

export const getMailServer = query({
  summary: 'Read the SMTP settings',
  path: '/api/v1/admins/mail-server',
  input: NoInput,
  result: MailSettings,
});

export const saveMailServer = command({
  summary: 'Send mail through an SMTP server',
  method: 'PUT',
  path: '/api/v1/admins/mail-server',
  input: MailServerInput,
  result: MailSettings,
});

export const removeMailServer = command({
  summary: 'Stop sending mail, and keep it in the outbox',
  method: 'DELETE',
  path: '/api/v1/admins/mail-server',
  input: NoInput,
  result: MailSettings,
});

export const testMailServer = command({
  summary: 'Connect and sign in to an SMTP server, sending nothing',
  path: '/api/v1/admins/mail-server/test',
  input: MailServerInput,
  result: z.object({ host: z.string() }),
});
