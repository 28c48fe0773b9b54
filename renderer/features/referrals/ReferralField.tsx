import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { REFERRAL_PARAMETER } from '#shared/referrals/code.ts';
import { TextField } from '../../ui/form/text-fields.tsx';

/** The code in the link that brought this visitor. */
export function useReferralCode(): string {
  return useSearchParams()[0].get(REFERRAL_PARAMETER) ?? '';
}

export function ReferralField(): ReactElement {
  return <TextField name="referralCode" label="Referral code" isOptional />;
}
