/** Rewording the mail and notifications that the product sends. The two channels have the same calls. */
import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { optionalText, paragraph, QueryFlag, text, Version } from '../api/fields.ts';
import { MessageGroup } from './guide.ts';

const ByName = z.object({ id: text(60).describe('Such as reset-password.') });
const Words = z.object({ subject: z.string(), body: z.string() });

export const TemplateSummary = Words.extend({
  id: z.string(),
  title: z.string(),
  to: z.string().describe('Who gets it.'),
  group: MessageGroup,
  isGuarded: z.boolean().describe('Only a super admin can change it.'),
  change: z.object({ byName: z.string(), at: z.iso.datetime() }).nullable().describe('Null for the default.'),
});
export type TemplateSummary = z.infer<typeof TemplateSummary>;

export const MessageTemplate = TemplateSummary.extend({
  standard: Words,
  variables: z.array(
    z.object({
      name: z.string(),
      about: z.string(),
      sample: z.string(),
      kind: z.enum(['fact', 'freeText', 'link']),
      isNeeded: z.boolean(),
    }),
  ),
  version: z.int(),
});
export type MessageTemplate = z.infer<typeof MessageTemplate>;

const listing = {
  input: z.object({
    search: optionalText(200).default(''),
    group: MessageGroup.optional(),
    isChanged: QueryFlag.describe('Only those that are changed.'),
  }),
  result: z.object({ items: z.array(TemplateSummary), total: z.int() }),
};
const reading = { input: ByName, result: MessageTemplate };
const resetting = { input: ByName.extend({ version: Version }), result: MessageTemplate };

const MailWords = ByName.extend({ subject: text(200), body: paragraph(5000).min(1) });
const NotificationWords = ByName.extend({ subject: text(120), body: text(300) });
const Tested = z.object({
  isDelivered: z.boolean().describe('False for mail that is kept in the outbox, for want of a mail server.'),
});

export const listEmailTemplates = query({
  summary: 'List every email that the product sends',
  path: '/api/v1/admins/emailTemplate',
  ...listing,
});

export const getEmailTemplate = query({
  summary: "Read an email's words and variables",
  path: '/api/v1/admins/emailTemplate/:id',
  ...reading,
});

export const saveEmailTemplate = command({
  summary: 'Reword an email',
  path: '/api/v1/admins/emailTemplate/update/:id',
  input: MailWords.extend({ version: Version }),
  result: MessageTemplate,
});

export const resetEmailTemplate = command({
  summary: 'Give an email its default words again',
  path: '/api/v1/admins/emailTemplate/reset/:id',
  ...resetting,
});

export const testEmailTemplate = command({
  summary: 'Mail these words to myself, with sample values',
  path: '/api/v1/admins/emailTemplate/test/:id',
  input: MailWords,
  result: Tested,
});

export const listPushTemplates = query({
  summary: 'List every notification that the product sends',
  path: '/api/v1/admins/pushNotificationTemplates',
  ...listing,
});

export const getPushTemplate = query({
  summary: "Read a notification's words and variables",
  path: '/api/v1/admins/pushNotificationTemplate/:id',
  ...reading,
});

export const savePushTemplate = command({
  summary: 'Reword a notification',
  path: '/api/v1/admins/savePushNotificationTemplate/:id',
  input: NotificationWords.extend({ version: Version }),
  result: MessageTemplate,
});

export const resetPushTemplate = command({
  summary: 'Give a notification its default words again',
  path: '/api/v1/admins/resetPushNotificationTemplate/:id',
  ...resetting,
});

export const testPushTemplate = command({
  summary: 'Put these words under my own bell, with sample values',
  path: '/api/v1/admins/testPushNotificationTemplate/:id',
  input: NotificationWords,
  result: Tested,
});
