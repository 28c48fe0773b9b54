import { ROLES } from '#shared/access/roles.ts';
import {
  type CommunityMember,
  getMyListing,
  joinCommunity,
  leaveCommunity,
  listCommunityMembers,
  removeCommunityMember,
} from '#shared/community/contract.ts';
import { foldForSearch, fullName } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { compareBlanksLast, slicePage } from '../../db/lists.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { member } from '../articles/access.ts';
import { fileUrl, type Signer } from '../files/files.ts';

/** Across every organisation, since each of these people chose it. Someone who has lost their last post drops out. */
async function readMembers(signer: Signer, root: Db): Promise<CommunityMember[]> {
  const posts = await root
    .selectFrom('communityMembers')
    .innerJoin('users', 'users.id', 'communityMembers.userId')
    .innerJoin('memberships', 'memberships.userId', 'users.id')
    .selectAll('communityMembers')
    .select(['firstName', 'lastName', 'email', 'photoId', 'role'])
    .orderBy('communityMembers.id')
    .orderBy('memberships.id')
    .execute();
  const members = new Map<string, CommunityMember>();
  for (const { role, photoId, showsEmail, email, ...listed } of posts) {
    members.set(listed.id, {
      ...listed,
      email: showsEmail ? email : '',
      profileImage: photoId && fileUrl(signer, photoId),
      roles: [...new Set([...(members.get(listed.id)?.roles ?? []), ROLES[role].label])],
    });
  }
  return [...members.values()];
}

export const communityHandlers: Handler[] = [
  handleQuery(listCommunityMembers, {
    access: member,
    async run(context) {
      const { input, services } = context;
      const words = foldForSearch(input.search).split(' ');
      const keyOf = (each: CommunityMember): string =>
        input.sort === 'name' ? fullName(each) : each.createdAt;
      const members = (await readMembers(context, services.database.read))
        .filter((each) => {
          const shown = foldForSearch([fullName(each), each.place, each.about, ...each.roles].join(' '));
          return words.every((word) => shown.includes(word));
        })
        .toSorted((one, other) => compareBlanksLast(keyOf(one), keyOf(other), input.dir));
      return slicePage(members, input);
    },
  }),

  handleQuery(getMyListing, {
    access: member,
    async run({ db, actor }) {
      const mine = db.selectFrom('communityMembers').selectAll().where('userId', '=', actor.id);
      return { listing: (await mine.executeTakeFirst()) ?? null };
    },
  }),

  handleCommand(joinCommunity, {
    access: member,
    async run({ tx, actor, input, now }) {
      await tx
        .insertInto('communityMembers')
        .values({ id: newId(), userId: actor.id, ...input, createdAt: now })
        .onConflict((clash) => clash.column('userId').doUpdateSet(input))
        .execute();
      return { listing: input };
    },
    audit: () => ({ summary: 'Saved their listing in the community' }),
  }),

  handleCommand(leaveCommunity, {
    access: member,
    async run({ tx, actor }) {
      await tx.deleteFrom('communityMembers').where('userId', '=', actor.id).execute();
      return { listing: null };
    },
    audit: () => ({ summary: 'Left the community' }),
  }),

  handleCommand(removeCommunityMember, {
    access: holding('Content'),
    async run({ tx, input: { id } }) {
      const removal = tx.deleteFrom('communityMembers').where('id', '=', id).returning('userId');
      const { userId } = found(await removal.executeTakeFirst(), 'member');
      const person = tx.selectFrom('users').select(['firstName', 'lastName']).where('id', '=', userId);
      return { id, userId, name: fullName(await person.executeTakeFirstOrThrow()) };
    },
    audit: (_, { userId, name }) => ({ summary: `Took ${name} out of the community`, recordId: userId }),
  }),
];
