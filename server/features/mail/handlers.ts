import {
  getMailServer,
  listOutbox,
  removeMailServer,
  resendMessage,
  saveMailServer,
  testMailServer,
} from '#shared/mail/contract.ts';
import { matches, readPage } from '../../db/lists.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found } from '../../refusal.ts';
import { connectSmtp } from '../../services/smtp.ts';
import { findMailServer, withSavedPassword } from './mail-server.ts';

export const mailHandlers: Handler[] = [
  handleQuery(listOutbox, {
    access: holding('Mail'),
    run({ db, input }) {
      const messages = db.selectFrom('outbox').selectAll().where(matches('searchText', input.search));
      return readPage(input.status ? messages.where('status', '=', input.status) : messages, input, [
        'createdAt',
        'id',
      ]);
    },
  }),

  handleCommand(resendMessage, {
    access: holding('Mail'),
    async run({ tx, input: { id }, now }) {
      const { status } = found(
        await tx.selectFrom('outbox').select('status').where('id', '=', id).executeTakeFirst(),
        'message',
      );
      if (status !== 'kept' && status !== 'failed')
        throw conflict('not_resendable', 'This message has been sent or is on its way.');
      if (!(await findMailServer(tx))) throw conflict('no_mail_server', 'Add a mail server first.');
      await tx
        .updateTable('outbox')
        .set({ status: 'waiting', attempts: 0, dueAt: now })
        .where((row) => row.and({ id, status }))
        .execute();
      return { id };
    },
    audit: ({ input }) => ({ summary: 'Queued a message again', recordId: input.id }),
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
