import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { Application } from '../applications/contract.ts';

export const Referral = Application.pick({ kind: true, businessName: true, createdAt: true }).extend({
  name: z.string(),
});
export type Referral = z.infer<typeof Referral>;

export const MyReferrals = z.object({
  code: z.string().nullable().describe('Null until I ask for one.'),
  link: z.string().describe('Empty without a code, or while the network has no public address.'),
  waitingCount: z.int().describe('Applications that the network has yet to decide.'),
  joined: z.array(Referral),
});
export type MyReferrals = z.infer<typeof MyReferrals>;

export const getMyReferrals = query({
  summary: 'My referral link, and who has joined through it',
  path: '/api/v1/referrals',
  input: NoInput,
  result: MyReferrals,
});

export const makeReferralLink = command({
  summary: 'Get my referral link. It never changes',
  path: '/api/v1/referrals/link',
  input: NoInput,
  result: MyReferrals,
});

export const listReferrals = query({
  summary: "List the applications that came through someone's link",
  path: '/api/v1/admins/referrals',
  input: listInput(['createdAt', 'referrer'], 'desc').extend({ status: Application.shape.status.optional() }),
  result: pageOf(
    Referral.extend({ ...Application.pick({ id: true, status: true }).shape, referrerName: z.string() }),
  ),
});

export const referralsCsv = csvOf(listReferrals);
