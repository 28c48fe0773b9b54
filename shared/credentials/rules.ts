/** Registration, insurance and training: when each counts as lapsing, and when its holder is warned. */
import { z } from 'zod';
import type { FieldErrors } from '../api/errors.ts';
import { CREDENTIAL_WARNING_DAYS } from '../constants.ts';
import type { CredentialState } from '../people/person.ts';
import { daysBetween, formatDate } from '../values/dates.ts';
import { isAhpraNumber, isNpi } from '../values/identifiers.ts';
import type { Region } from '../values/regions.ts';

export const CredentialKind = z.enum(['registration', 'insurance', 'training']);
export type CredentialKind = z.infer<typeof CredentialKind>;

export const CREDENTIAL_LABELS: Record<CredentialKind, string> = {
  registration: 'Registration',
  insurance: 'Insurance',
  training: 'Training',
};

export const CREDENTIAL_STATE_LABELS: Record<CredentialState, string> = {
  missing: 'No registration',
  expired: 'Expired',
  expiring: 'Expiring soon',
  current: 'Current',
};

export const REGISTERS: Record<Region, { name: string; numberName: string }> = {
  AU: { name: 'Ahpra', numberName: 'Ahpra number' },
  US: { name: 'State licence', numberName: 'NPI' },
};

interface Dated {
  kind: CredentialKind;
  expiresOn: string | null;
}

/** A credential is good through the whole of its expiry date. */
export function stateOn(today: string, expiresOn: string | null): Exclude<CredentialState, 'missing'> {
  if (expiresOn === null) return 'current';
  const daysLeft = daysBetween(today, expiresOn);
  if (daysLeft < 0) return 'expired';
  return daysLeft <= CREDENTIAL_WARNING_DAYS[0] ? 'expiring' : 'current';
}

/** The worst thing about a practitioner's credentials. */
export function overallState(today: string, credentials: Dated[]): CredentialState {
  const states = credentials.map(({ expiresOn }) => stateOn(today, expiresOn));
  if (states.includes('expired')) return 'expired';
  if (!credentials.some(({ kind }) => kind === 'registration')) return 'missing';
  return states.includes('expiring') ? 'expiring' : 'current';
}

/** The latest warning that has fallen due, as days before expiry. Those missed while the server was off are skipped. */
export function warningDue(today: string, expiresOn: string): number | undefined {
  const daysLeft = daysBetween(today, expiresOn);
  return CREDENTIAL_WARNING_DAYS.findLast((days) => daysLeft <= days);
}

export function describeExpiry(today: string, expiresOn: string): string {
  return `${expiresOn < today ? 'expired' : 'expires'} on ${formatDate(expiresOn)}`;
}

export function registrationNumberProblem(region: Region, number: string): string | undefined {
  if (region === 'US') return isNpi(number) ? undefined : 'This is not a valid NPI. Check its 10 digits.';
  return isAhpraNumber(number) ? undefined : 'Enter 3 letters and 10 digits, such as NMW0001234567.';
}

export function credentialProblems(
  region: Region,
  { kind, number, expiresOn }: Dated & { number: string },
): FieldErrors {
  const numberProblem = kind === 'registration' && registrationNumberProblem(region, number);
  return {
    ...(numberProblem && { number: numberProblem }),
    ...(kind !== 'training' && expiresOn === null && { expiresOn: 'Enter the date that it expires.' }),
  };
}
