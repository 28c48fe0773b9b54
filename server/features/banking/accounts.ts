import { z } from 'zod';
import { type BankDetails, bankProblems, MaskedAccount } from '#shared/banking/contract.ts';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import type { Db } from '../../db/database.ts';
import { refuseIfAny } from '../../refusal.ts';
import type { Secrets } from '../../services/secrets.ts';
import { readInstallation } from '../installation/installation.ts';

const DIGITS_SHOWN = 3;

export const SealedAccount = MaskedAccount.extend({ encryptedNumbers: z.string() });
export type SealedAccount = z.infer<typeof SealedAccount>;

export async function sealAccount(db: Db, secrets: Secrets, details: BankDetails): Promise<SealedAccount> {
  refuseIfAny(bankProblems((await readInstallation(db)).region, details));
  const [bankCode, accountNumber] = [
    compactIdentifier(details.bankCode),
    compactIdentifier(details.accountNumber),
  ];
  return {
    accountName: details.accountName,
    ending: accountNumber.slice(-DIGITS_SHOWN),
    encryptedNumbers: secrets.encrypt(JSON.stringify({ bankCode, accountNumber })),
  };
}

export async function keepAccount(tx: Db, clinicId: string, account: SealedAccount): Promise<void> {
  await tx
    .insertInto('bankAccounts')
    .values({ clinicId, ...account })
    .onConflict((clash) => clash.column('clinicId').doUpdateSet(account))
    .execute();
}

export async function findAccount(db: Db, clinicId: string): Promise<MaskedAccount | null> {
  const account = db
    .selectFrom('bankAccounts')
    .select(['accountName', 'ending'])
    .where('clinicId', '=', clinicId);
  return (await account.executeTakeFirst()) ?? null;
}
