/** The accounts at both ends of a payout. */
import { PRESCRIBING_ROLES } from '#shared/access/role-groups.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { BankDetails } from '#shared/banking/contract.ts';
import {
  type BillingSettings,
  getBillingSettings,
  getPayee,
  savePayee,
  savePayer,
  switchMonthlyBilling,
} from '#shared/payouts/contract.ts';
import { compactIdentifier, taxNumberProblem } from '#shared/values/identifiers.ts';
import type { Region } from '#shared/values/regions.ts';
import { fullName } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { claimVersion } from '../../db/versions.ts';
import { forbidden, holding, memberOrHolding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, invalid, notFound, refuseIfAny } from '../../refusal.ts';
import type { Secrets } from '../../services/secrets.ts';
import type { Actor } from '../auth/actor.ts';
import { checkAccount, maskAccount, sealAccount } from '../banking/accounts.ts';
import { readInstallation } from '../installation/installation.ts';
import { sendMail } from '../mail/outbox.ts';
import { lockBilling } from '../monthly-run/lock.ts';
import { changePreferences, readPreferences } from '../settings/settings.ts';
import { bankText } from './aba.ts';
import { payerSetting } from './payer.ts';

/** A doctor reaches only their own details. One who has left can still be owed fees. */
async function readDoctor(db: Db, actor: Actor, id: string): Promise<{ name: string; email: string }> {
  if (actor.reach !== 'network' && !ROLES[actor.role].prescribes)
    throw forbidden(actor, 'Only doctors are paid fees.');
  const isDoctor =
    (await hasRows(
      db.selectFrom('memberships').where('userId', '=', id).where('role', 'in', PRESCRIBING_ROLES),
    )) || (await hasRows(db.selectFrom('charges').where('doctorId', '=', id)));
  if (!isDoctor || (actor.reach !== 'network' && id !== actor.id)) throw notFound('doctor');
  const doctor = found(
    await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst(),
    'doctor',
  );
  return { name: fullName(doctor), email: doctor.email };
}

function findPayee(db: Db, userId: string): Promise<Tables['payees'] | undefined> {
  return db.selectFrom('payees').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/** An ABA file has no way to write a name in another script. */
function requireWritable(region: Region, texts: Record<string, string | undefined>): void {
  const unwritable = Object.entries(texts).filter(
    ([, text]) => text !== undefined && !/[A-Z\d]/.test(bankText(text)),
  );
  if (region === 'AU')
    refuseIfAny(
      Object.fromEntries(unwritable.map(([field]) => [field, 'Banks need this in Latin letters.'])),
    );
}

function keptOr<Account>(kept: Account | undefined): Account {
  if (!kept) throw invalid({ account: 'Enter the bank account.' });
  return kept;
}

async function readSettings(db: Db, secrets: Secrets): Promise<BillingSettings> {
  const payer = await payerSetting.find(db, secrets);
  return {
    isMonthlyBillingOn: (await readPreferences(db)).isMonthlyBillingOn,
    payer: payer ? { ...payer, ...maskAccount(payer.account) } : null,
    version: (await readInstallation(db)).version,
  };
}

export const accountHandlers: Handler[] = [
  handleQuery(getPayee, {
    access: memberOrHolding('Billing'),
    async run({ db, actor, input: { doctorId } }) {
      await readDoctor(db, actor, doctorId);
      return { payee: (await findPayee(db, doctorId)) ?? null };
    },
  }),

  handleCommand(savePayee, {
    access: memberOrHolding('Billing'),
    async run(work) {
      const { tx, actor, input, now, services } = work;
      const { doctorId: userId, account, isTaxRegistered, address } = input;
      const doctor = await readDoctor(tx, actor, userId);
      const { region } = await readInstallation(tx);
      if (isTaxRegistered && region !== 'AU')
        throw invalid({ isTaxRegistered: 'There is no GST in this region.' });
      const problem =
        (isTaxRegistered || input.taxNumber !== '') && taxNumberProblem(region, input.taxNumber);
      if (problem) throw invalid({ taxNumber: problem });
      requireWritable(region, { 'account.accountName': account?.accountName });

      await lockBilling(tx);
      const sealed = account
        ? await sealAccount(tx, services.secrets, account, 'account')
        : keptOr(await findPayee(tx, userId));
      const payee = {
        ...sealed,
        userId,
        taxNumber: compactIdentifier(input.taxNumber),
        isTaxRegistered,
        address,
        changedAt: now,
      };
      await tx
        .insertInto('payees')
        .values(payee)
        .onConflict((clash) => clash.column('userId').doUpdateSet(payee))
        .execute();
      await sendMail(work, doctor.email, 'payeeChanged', { changedBy: actor.name, ending: payee.ending });
      return { ...payee, doctor };
    },
    audit: (_, { doctor, ending, userId }) => ({
      summary: `Set the payout details of ${doctor.name}, with the account ending in ${ending}`,
      recordId: userId,
    }),
  }),

  handleQuery(getBillingSettings, {
    access: holding('Billing'),
    run: ({ db, services }) => readSettings(db, services.secrets),
  }),

  handleCommand(switchMonthlyBilling, {
    access: holding('Billing'),
    async run({ tx, input, services }) {
      await changePreferences(tx, { isMonthlyBillingOn: input.isOn });
      return readSettings(tx, services.secrets);
    },
    audit: ({ input }) => ({ summary: `Switched monthly billing ${input.isOn ? 'on' : 'off'}` }),
  }),

  handleCommand(savePayer, {
    access: holding('Billing'),
    async run({ tx, input, services: { secrets } }) {
      const { version, account: typed, ...details } = input;
      await claimVersion(tx, 'installation', { id: 1, version });
      const { region } = await readInstallation(tx);
      if (region !== 'AU')
        throw conflict('wrong_region', 'Payouts in this region are a CSV, which needs no payer.');
      requireWritable(region, {
        userName: details.userName,
        remitter: details.remitter,
        'account.accountName': typed?.accountName,
      });
      const account: BankDetails = typed
        ? checkAccount(region, typed, 'account')
        : keptOr(await payerSetting.find(tx, secrets)).account;
      await payerSetting.keep(tx, secrets, { ...details, account });
      return readSettings(tx, secrets);
    },
    audit: (_, { payer }) => ({
      summary: `Set the account that pays doctors to the one ending in ${payer?.ending}`,
    }),
  }),
];
