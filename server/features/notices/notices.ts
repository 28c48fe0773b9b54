import type { AreaName } from '#shared/access/roles.ts';
import type { NoticeDetails } from '#shared/notices/contract.ts';
import type { RootChange, RootWork } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { announce } from '../live/announce.ts';

export async function showNoticeTo(
  change: RootChange,
  noticeId: string,
  audience: AreaName[],
): Promise<void> {
  const { root } = change;
  await root.deleteFrom('noticeAudiences').where('noticeId', '=', noticeId).execute();
  for (const area of new Set(audience))
    await root.insertInto('noticeAudiences').values({ noticeId, area }).execute();
  await announce(change, 'notices', 'everyone');
}

export async function addNotice(work: RootWork, { audience, ...details }: NoticeDetails): Promise<string> {
  const id = newId();
  await work.root
    .insertInto('notices')
    .values({ id, ...details, authorName: work.actor.name, createdAt: work.now })
    .execute();
  await showNoticeTo(work, id, audience);
  return id;
}
