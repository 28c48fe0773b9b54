import { APPLICATION_KINDS, APPLICATION_STATUS_LABELS } from '#shared/applications/contract.ts';
import { referralPath } from '#shared/referrals/code.ts';
import {
  getMyReferrals,
  listReferrals,
  makeReferralLink,
  type MyReferrals,
  referralsCsv,
} from '#shared/referrals/contract.ts';
import { fullName } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { member } from '../articles/access.ts';
import { publicLink } from '../mail/outbox.ts';
import { giveReferralCode } from './codes.ts';

/** A referrer learns the names of those who joined, and nothing of anyone who was turned down. */
async function readMine(root: Db, userId: string): Promise<MyReferrals> {
  const own = root.selectFrom('referralCodes').select('code').where('userId', '=', userId);
  const code = (await own.executeTakeFirst())?.code ?? null;
  const applications = await root
    .selectFrom('applications')
    .select(['firstName', 'lastName', 'businessName', 'kind', 'status', 'createdAt'])
    .where('referrerId', '=', userId)
    .orderBy('id', 'desc')
    .execute();
  const { approved = [], pending = [] } = Object.groupBy(applications, ({ status }) => status);
  return {
    code,
    link: code ? await publicLink(root, referralPath(code)) : '',
    waitingCount: pending.length,
    joined: approved.map((application) => ({ ...application, name: fullName(application) })),
  };
}

export const referralHandlers: Handler[] = [
  handleQuery(getMyReferrals, {
    access: member,
    run: ({ services, actor }) => readMine(services.database.read, actor.id),
  }),

  handleCommand(makeReferralLink, {
    access: member,
    async run({ tx, root, actor }) {
      await giveReferralCode(tx, actor.id);
      return readMine(root, actor.id);
    },
    audit: () => ({ summary: 'Got their referral link' }),
  }),

  ...handleList(listReferrals, referralsCsv, {
    access: holding('Network'),
    async read({ db, input }) {
      let referred = db
        .selectFrom('applications')
        .innerJoin('users', 'users.id', 'applications.referrerId')
        .selectAll('applications')
        .select(['users.firstName as byFirstName', 'users.lastName as byLastName'])
        .where((row) =>
          row.or([
            matches('applications.searchText', input.search),
            matches('users.searchText', input.search),
          ]),
        );
      if (input.status) referred = referred.where('status', '=', input.status);
      const sort = input.sort === 'referrer' ? 'users.searchText' : 'applications.createdAt';
      const page = await readPage(referred, input, [sort, 'applications.id']);
      const items = page.items.map((row) => ({
        ...row,
        name: fullName(row),
        referrerName: fullName({ firstName: row.byFirstName, lastName: row.byLastName }),
      }));
      return { ...page, items };
    },
    title: 'referrals',
    columns: {
      'Referred by': (referral) => referral.referrerName,
      Name: (referral) => referral.name,
      Business: (referral) => referral.businessName,
      Kind: (referral) => APPLICATION_KINDS[referral.kind].label,
      Status: (referral) => APPLICATION_STATUS_LABELS[referral.status],
      'Applied (UTC)': (referral) => referral.createdAt,
    },
  }),
];
