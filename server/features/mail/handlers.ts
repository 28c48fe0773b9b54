import type { Updateable } from 'kysely';
import {
  getMailServer,
  keepMessage,
  listOutbox,
  removeMailServer,
  resendFailing,
  resendMessage,
  saveMailServer,
  testMailServer,
} from '#shared/mail/contract.ts';
import { countOf } from '#shared/values/text.ts';
import type { Change } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found } from '../../refusal.ts';
import { connectSmtp } from '../../services/smtp.ts';
import { countFailing, isFailing } from './failing.ts';
import { findMailServer, hasMailServer, withSavedPassword } from './mail-server.ts';

/** What gives a message a fresh set of attempts, starting now. */
async function freshStart({ tx, now }: Change): Promise<Updateable<Tables['outbox']>> {
  if (!(await hasMailServer(tx))) throw conflict('no_mail_server', 'Add a mail server first.');
  return { status: 'waiting', attempts: 0, lastError: '', dueAt: now };
}

async function requireMessage(tx: Db, id: string): Promise<void> {
  found(await tx.selectFrom('outbox').select('id').where('id', '=', id).executeTakeFirst(), 'message');
}

export const mailHandlers: Handler[] = [
  handleQuery(listOutbox, {
    access: holding('Mail'),
    async run({ db, input }) {
      let messages = db.selectFrom('outbox').selectAll().where(matches('searchText', input.search));
      if (input.status === 'failing') messages = messages.where(isFailing);
      else if (input.status) messages = messages.where('status', '=', input.status);
      return { ...(await readPage(messages, input, ['createdAt', 'id'])), failing: await countFailing(db) };
    },
  }),

  handleCommand(resendMessage, {
    access: holding('Mail'),
    async run(work) {
      const { tx, input } = work;
      await requireMessage(tx, input.id);
      const queued = await tx
        .updateTable('outbox')
        .set(await freshStart(work))
        .where('id', '=', input.id)
        .where((message) => message('status', '=', 'kept').or(isFailing(message)))
        .returning('id')
        .executeTakeFirst();
      if (!queued) throw conflict('not_resendable', 'This message has been sent or is on its way.');
      return queued;
    },
    audit: ({ input }) => ({ summary: 'Queued a message again', recordId: input.id }),
  }),

  handleCommand(resendFailing, {
    access: holding('Mail'),
    async run(work) {
      const { numUpdatedRows } = await work.tx
        .updateTable('outbox')
        .set(await freshStart(work))
        .where(isFailing)
        .executeTakeFirstOrThrow();
      return { count: Number(numUpdatedRows) };
    },
    audit: (_, { count }) => ({ summary: `Queued ${countOf(count, 'failing message')} again` }),
  }),

  handleCommand(keepMessage, {
    access: holding('Mail'),
    async run({ tx, input: { id } }) {
      await requireMessage(tx, id);
      const kept = await tx
        .updateTable('outbox')
        .set({ status: 'kept' })
        .where('id', '=', id)
        .where(isFailing)
        .returning('id')
        .executeTakeFirst();
      if (!kept) throw conflict('not_failing', 'This message is no longer failing. See what became of it.');
      return kept;
    },
    audit: ({ input }) => ({ summary: 'Stopped trying to send a message', recordId: input.id }),
  }),

  handleQuery(getMailServer, {
    access: holding('Mail'),
    run: async ({ db }) => ({ server: await findMailServer(db) }),
  }),

  handleCommand(saveMailServer, {
    access: holding('Mail'),
    async run({ tx, input, services: { secrets } }) {
      const { password, ...server } = await withSavedPassword(tx, secrets, input);
      const columns = { ...server, encryptedPassword: secrets.encrypt(password) };
      await tx
        .insertInto('mailServer')
        .values({ id: 1, ...columns })
        .onConflict((clash) => clash.column('id').doUpdateSet(columns))
        .execute();
      return { server };
    },
    audit: ({ input }) => ({ summary: `Set the mail server to ${input.host}` }),
  }),

  handleCommand(removeMailServer, {
    access: holding('Mail'),
    async run({ tx }) {
      await tx.deleteFrom('mailServer').execute();
      return { server: null };
    },
    audit: () => ({ summary: 'Removed the mail server' }),
  }),

  handleCommand(testMailServer, {
    access: holding('Mail'),
    async prepare({ db, input, services }) {
      const smtp = await connectSmtp(await withSavedPassword(db, services.secrets, input));
      try {
        await smtp.verify();
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        throw conflict(
          'unreachable',
          `The mail server did not let us in. Check these settings. It said: ${reason}`,
        );
      }
    },
    run: ({ input }) => Promise.resolve({ host: input.host }),
    audit: ({ input }) => ({ summary: `Tested the mail server ${input.host}` }),
  }),
];
