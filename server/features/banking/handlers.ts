import { getBankAccount, saveBankAccount } from '#shared/banking/contract.ts';
import { atClinic } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { requireOwn } from '../clinics/ownership.ts';
import { sendMail } from '../mail/outbox.ts';
import { accountHoldersOf } from '../notifications/recipients.ts';
import { findAccount, keepAccount, sealAccount } from './accounts.ts';

export const bankingHandlers: Handler[] = [
  handleQuery(getBankAccount, {
    access: atClinic('Business'),
    run: async ({ db, actor, clinic }) => ({ account: await findAccount(db, requireOwn(actor, clinic).id) }),
  }),

  handleCommand(saveBankAccount, {
    access: atClinic('Business'),
    async run(context) {
      const { tx, root, actor, clinic, input, services } = context;
      const isChange = (await findAccount(tx, requireOwn(actor, clinic).id)) !== null;
      const account = await sealAccount(tx, services.secrets, input);
      await keepAccount(tx, clinic.id, account);

      const holders = isChange ? await accountHoldersOf(root, clinic.organizationId, [clinic.id]) : [];
      for (const email of new Set(holders.map((holder) => holder.email)))
        await sendMail(context, email, 'bankAccountChanged', {
          clinic: clinic.name,
          changedBy: actor.name,
          ending: account.ending,
        });
      return account;
    },
    audit: ({ clinic }, { ending }) => ({
      summary: `Set the bank account of ${clinic.name} to the one ending in ${ending}`,
      recordId: clinic.id,
      clinicId: clinic.id,
    }),
  }),
];
