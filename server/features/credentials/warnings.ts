import { ROLES } from '#shared/access/roles.ts';
import { CREDENTIAL_WARNING_DAYS } from '#shared/constants.ts';
import { CREDENTIAL_LABELS, describeExpiry, warningDue } from '#shared/credentials/rules.ts';
import { addDays } from '#shared/values/dates.ts';
import type { RootChange, Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { todayOf } from '../clinics/clinics.ts';
import { sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { accountHoldersOf, type Addressee } from '../notifications/recipients.ts';
import { readUser } from '../people/accounts.ts';
import { readPosts } from '../people/describing.ts';

type Expiring = Tables['credentials'] & { expiresOn: string };

/** Undefined for someone who no longer practises anywhere in the network. */
async function concerned(
  root: Db,
  userId: string,
): Promise<{ workspaceId: string; owners: Addressee[] } | undefined> {
  const posts = (await readPosts(root, [userId])).filter(({ role }) => ROLES[role].isPractitioner);
  const owners: Addressee[] = [];
  for (const { organization, clinics } of posts)
    if (organization)
      owners.push(
        ...(await accountHoldersOf(
          root,
          organization.id,
          clinics.map(({ id }) => id),
        )),
      );
  return posts[0] && { workspaceId: posts[0].id, owners: owners.filter((owner) => owner.userId !== userId) };
}

async function warn(change: RootChange, credential: Expiring, days: number, today: string): Promise<void> {
  const { root } = change;
  const { id, userId, kind, name, expiresOn } = credential;
  const people = await concerned(root, userId);
  if (!people) return;
  const { numUpdatedRows } = await root
    .updateTable('credentials')
    .set({ warnedAtDays: days })
    .where((row) => row.and({ id, expiresOn }))
    .where((row) => row('warnedAtDays', 'is', null).or('warnedAtDays', '>', days))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;

  const person = await readUser(root, userId);
  const values = {
    person: person.name,
    credential: `${CREDENTIAL_LABELS[kind].toLowerCase()} (${name})`,
    when: describeExpiry(today, expiresOn),
  };
  await notify(
    change,
    [{ userId, workspaceId: people.workspaceId }],
    'credentialLapsing',
    values,
    'credentials',
  );
  await notify(change, people.owners, 'credentialLapsing', values, `staff/${userId}`);
  for (const email of new Set([person, ...people.owners].map((each) => each.email)))
    await sendMail(change, email, 'credentialLapsing', values);
}

/** Tells each practitioner and their owners, once at each of the warning days. */
export async function warnOfLapses({ database, clock }: Pick<Services, 'database' | 'clock'>): Promise<void> {
  const now = clock();
  const today = await todayOf(database.read, now);
  const expiring = await database.read
    .selectFrom('credentials')
    .selectAll()
    .where('expiresOn', '<=', addDays(today, CREDENTIAL_WARNING_DAYS[0]))
    .$narrowType<{ expiresOn: string }>()
    .execute();
  for (const credential of expiring) {
    const days = warningDue(today, credential.expiresOn);
    if (days !== undefined && days !== credential.warnedAtDays)
      await database.transact((root) => warn({ root, now }, credential, days, today));
  }
}
