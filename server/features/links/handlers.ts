import { checkToken, choosePassword, forgotPassword, verifyEmail } from '#shared/links/contract.ts';
import { LinkPurpose } from '#shared/links/links.ts';
import { anyone } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { confirmApplicant } from '../applications/deciding.ts';
import { setPassword } from '../auth/credentials.ts';
import { ration } from '../auth/guessing.ts';
import { hashPassword } from '../auth/passwords.ts';
import { changeEmail, findUser, readUser, setVerified } from '../people/accounts.ts';
import { acknowledge, mailLink, readLink, spendLink } from './links.ts';

const PASSWORD_LINKS = ['setPassword', 'resetPassword'] as const;

export const linkHandlers: Handler[] = [
  handleQuery(checkToken, {
    access: anyone,
    run: ({ db, input, now }) => readLink(db, input.token, LinkPurpose.options, now),
  }),

  handleCommand(forgotPassword, {
    access: anyone,
    prepare: (context) => ration(context, context.input.email),
    async run(context) {
      const { email } = context.input;
      const user = await findUser(context.root, email);
      if (user) {
        const target = { purpose: 'resetPassword', subjectId: user.id, email } as const;
        await mailLink(context, target, 'resetPassword', (link) => ({ ...link, firstName: user.firstName }));
      }
      return { ...(await acknowledge(context.root, email)), userId: user?.id };
    },
    audit: (_, { userId }) => ({ summary: 'Asked for a password link', recordId: userId }),
  }),

  handleCommand(choosePassword, {
    access: anyone,
    async prepare({ db, input, now }) {
      await readLink(db, input.token, PASSWORD_LINKS, now);
      return hashPassword(input.password);
    },
    async run(context, passwordHash) {
      const { subjectId, provesAddress } = await spendLink(context, context.input.token, PASSWORD_LINKS);
      await setPassword(context, subjectId, passwordHash);
      await setVerified(context.root, subjectId, provesAddress);
      return readUser(context.root, subjectId);
    },
    audit: (_, user) => ({ summary: 'Chose a password from a link', recordId: user.id, by: user }),
  }),

  handleCommand(verifyEmail, {
    access: anyone,
    async run(context) {
      const link = await spendLink(context, context.input.token, ['verifyEmail', 'verifyApplication']);
      const { purpose, subjectId: id, email } = link;
      if (purpose === 'verifyApplication') return { id, email, ...(await confirmApplicant(context, id)) };
      await changeEmail(context, id, email);
      await setVerified(context.root, id, true);
      return { id, email, awaitsApproval: false };
    },
    audit: (_, { id, email }) => ({ summary: `Confirmed the address ${email}`, recordId: id }),
  }),
];
