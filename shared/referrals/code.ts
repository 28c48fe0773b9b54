import { optionalText } from '../api/fields.ts';

/** The query parameter of a personal link. */
export const REFERRAL_PARAMETER = 'ref';

export const referralPath = (code: string): string => `/join-viridian?${REFERRAL_PARAMETER}=${code}`;

export const ReferralCode = optionalText(30).default('').describe('The code of whoever sent the applicant.');
