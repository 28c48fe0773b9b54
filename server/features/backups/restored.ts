/** A restored copy may be only a trial, beside an installation that is still running. Until it is confirmed, it sends nothing. */
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';

const KEY = 'isUnconfirmedCopy';

type Work = (services: Services, stopping?: AbortSignal) => Promise<void>;

export function isUnconfirmedCopy(db: Db): Promise<boolean> {
  return hasRows(db.selectFrom('settings').where('key', '=', KEY));
}

export async function setUnconfirmedCopy(root: Db, isUnconfirmed: boolean): Promise<void> {
  await root.deleteFrom('settings').where('key', '=', KEY).execute();
  if (isUnconfirmed) await root.insertInto('settings').values({ key: KEY, value: 'true' }).execute();
}

/** For background work that mails, charges or writes to an outside service. */
export function unlessCopy(work: Work): Work {
  return async (services, stopping) => {
    if (!(await isUnconfirmedCopy(services.database.read))) await work(services, stopping);
  };
}
