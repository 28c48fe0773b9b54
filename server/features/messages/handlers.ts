import { type Channel, type Message, samplesOf } from '#shared/messages/catalogue.ts';
import {
  getEmailTemplate,
  getPushTemplate,
  listEmailTemplates,
  listPushTemplates,
  type MessageTemplate,
  resetEmailTemplate,
  resetPushTemplate,
  saveEmailTemplate,
  savePushTemplate,
  testEmailTemplate,
  testPushTemplate,
} from '#shared/messages/contract.ts';
import { GROUP_LABELS } from '#shared/messages/guide.ts';
import { fillTemplate, type Template } from '#shared/messages/templates.ts';
import { addressProblems, wordingProblems, wordsForSystem } from '#shared/messages/wording.ts';
import { foldForSearch, searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { holding, holds, requirePermissions } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { refuseIfAny } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { queueMail } from '../mail/outbox.ts';
import { ringBells } from '../notifications/notify.ts';
import { findMessage, readTemplate, readTemplates, reword } from './templates.ts';

/** One channel's calls, and how it sends a test. */
interface ChannelCalls {
  channel: Channel;
  noun: string;
  list: typeof listEmailTemplates;
  get: typeof getEmailTemplate;
  save: typeof saveEmailTemplate;
  reset: typeof resetEmailTemplate;
  test: typeof testEmailTemplate;
  /** Answers whether it will arrive. */
  sendTest(work: RootChange & { actor: Actor }, draft: MessageTemplate): Promise<boolean>;
}

const asTest = ({ subject, body }: Template): Template => ({ subject: `Test: ${subject}`, body });

/** Whoever can read the outbox can already read every link in it, so they lose nothing by rewording one. */
function findEditable(actor: Actor, channel: Channel, id: string): Message {
  const message = findMessage(channel, 'id', id);
  if (message.isGuarded) requirePermissions(actor, ['Mail']);
  return message;
}

/** The template with these words in it, once they have passed every rule. */
async function checkDraft(
  db: Db,
  actor: Actor,
  message: Message,
  { subject, body }: Template,
): Promise<MessageTemplate> {
  const current = await readTemplate(db, message);
  refuseIfAny(wordingProblems({ subject, body }, message));
  if (!holds(actor, 'Mail'))
    refuseIfAny(addressProblems({ subject, body }, `${current.subject}\n${current.body}`));
  return { ...current, subject, body };
}

function isFound({ title, to, group, subject, body }: MessageTemplate, search: string): boolean {
  const text = searchTextOf(title, to, GROUP_LABELS[group], subject, body);
  return foldForSearch(search)
    .split(' ')
    .every((word) => text.includes(word));
}

function handlersOf(calls: ChannelCalls): Handler[] {
  const { channel, noun } = calls;
  const access = holding('Content');
  return [
    handleQuery(calls.list, {
      access,
      async run({ db, input: { search, group, isChanged } }) {
        const items = (await readTemplates(db, channel))
          .filter((each) => isFound(each, search) && each.group === (group ?? each.group))
          .filter(({ change }) => change !== null || !isChanged);
        return { items, total: items.length };
      },
    }),

    handleQuery(calls.get, {
      access,
      run: ({ db, input }) => readTemplate(db, findMessage(channel, 'id', input.id)),
    }),

    handleCommand(calls.save, {
      access,
      async run(work) {
        const { tx, actor, input } = work;
        const message = findEditable(actor, channel, input.id);
        await reword(work, message, await checkDraft(tx, actor, message, input), input.version);
        return readTemplate(tx, message);
      },
      audit: (_, { title }) => ({ summary: `Reworded the ${noun} "${title}"` }),
    }),

    handleCommand(calls.reset, {
      access,
      async run(work) {
        const message = findEditable(work.actor, channel, work.input.id);
        await reword(work, message, message.standard, work.input.version);
        return readTemplate(work.tx, message);
      },
      audit: (_, { title }) => ({ summary: `Reset the ${noun} "${title}" to its default` }),
    }),

    handleCommand(calls.test, {
      access,
      async run(work) {
        const { tx, actor, input } = work;
        const draft = await checkDraft(tx, actor, findEditable(actor, channel, input.id), input);
        return { isDelivered: await calls.sendTest(work, draft), title: draft.title };
      },
      audit: (_, { title }) => ({ summary: `Sent themselves a test of the ${noun} "${title}"` }),
    }),
  ];
}

export const messageHandlers: Handler[] = [
  ...handlersOf({
    channel: 'mail',
    noun: 'email',
    list: listEmailTemplates,
    get: getEmailTemplate,
    save: saveEmailTemplate,
    reset: resetEmailTemplate,
    test: testEmailTemplate,
    async sendTest({ root, now, actor }, draft) {
      await queueMail(
        { tx: root, now },
        actor.email,
        asTest(fillTemplate(draft, samplesOf(draft.variables))),
      );
      return hasMailServer(root);
    },
  }),
  ...handlersOf({
    channel: 'notification',
    noun: 'notification',
    list: listPushTemplates,
    get: getPushTemplate,
    save: savePushTemplate,
    reset: resetPushTemplate,
    test: testPushTemplate,
    async sendTest(work, draft) {
      const samples = samplesOf(draft.variables);
      await ringBells(work, [
        {
          recipients: [{ userId: work.actor.id }],
          words: asTest(fillTemplate(draft, samples)),
          forSystem: asTest(wordsForSystem(draft, draft.variables, samples)),
        },
      ]);
      return true;
    },
  }),
];
