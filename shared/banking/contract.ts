import { z } from 'zod';
import { command, query } from '../api/call.ts';
import type { FieldErrors } from '../api/errors.ts';
import { AtClinic, Name, text } from '../api/fields.ts';
import { compactIdentifier, isBsb, isRoutingNumber } from '../values/identifiers.ts';
import type { Region } from '../values/regions.ts';

export const BankDetails = z.object({
  accountName: Name,
  bankCode: text(20).describe('The BSB, or in the US region the routing number.'),
  accountNumber: text(30),
});
export type BankDetails = z.infer<typeof BankDetails>;

export const BANK_CODE_NAMES: Record<Region, string> = { AU: 'BSB', US: 'Routing number' };

const ACCOUNT_DIGITS: Record<Region, [number, number]> = { AU: [5, 9], US: [4, 17] };

export function bankProblems(region: Region, { bankCode, accountNumber }: BankDetails): FieldErrors {
  const [fewest, most] = ACCOUNT_DIGITS[region];
  const isAccount = new RegExp(`^\\d{${fewest},${most}}$`).test(compactIdentifier(accountNumber));
  return {
    ...(region === 'AU' && !isBsb(bankCode) && { bankCode: 'A BSB has 6 digits.' }),
    ...(region === 'US' && !isRoutingNumber(bankCode) && { bankCode: 'Check the 9 digits.' }),
    ...(!isAccount && { accountNumber: `Enter ${fewest} to ${most} digits.` }),
  };
}

export const MaskedAccount = z.object({
  accountName: z.string(),
  ending: z.string().describe('The last three digits. The rest is never read back.'),
});
export type MaskedAccount = z.infer<typeof MaskedAccount>;

export const getBankAccount = query({
  summary: "A clinic's bank account, masked",
  path: '/api/v1/clinics/bankDetails',
  input: AtClinic,
  result: z.object({ account: MaskedAccount.nullable() }),
});

export const saveBankAccount = command({
  summary: "Set a clinic's bank account. Its account holders are told of a change",
  path: '/api/v1/clinics/bankDetails/create',
  aliases: ['/api/v1/clinics/bankDetails/edit'],
  input: BankDetails.extend(AtClinic.shape),
  result: MaskedAccount,
});
