/** Who a chosen audience holds, and what to call it. Only the network's people send, so nothing here is confined. */
import { OWNING_ROLES } from '#shared/access/role-groups.ts';
import { rolesWhere } from '#shared/access/roles.ts';
import { type Audience, AUDIENCE_AREAS } from '#shared/broadcasts/contract.ts';
import { fullName, nameSome } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { among, idsOf, requireAll } from '../../db/lists.ts';
import type { Recipient } from '../notifications/notify.ts';

/** Each person once. Someone who has been removed has no post, and so is in no audience. */
export async function readRecipients(db: Db, audience: Audience): Promise<Recipient[]> {
  const { kind } = audience;
  const posts = db.selectFrom('memberships').select('userId').distinct();
  if (kind === 'everyone') return posts.execute();
  if (kind === 'areas')
    return posts
      .where(
        among(
          'role',
          rolesWhere(({ area }) => audience.areas.includes(area)),
        ),
      )
      .execute();

  await requireAll(db, kind === 'people' ? 'users' : kind, audience[kind]);
  const ids = idsOf(audience[kind]);
  if (kind === 'people') return posts.where(among('userId', ids)).execute();
  if (kind === 'organizations') return posts.where(among('organizationId', ids)).execute();

  const placed = db.selectFrom('membershipClinics').select('membershipId').where(among('clinicId', ids));
  const owning = db.selectFrom('clinics').select('clinics.organizationId').where(among('clinics.id', ids));
  return posts
    .where((post) =>
      post.or([
        post('id', 'in', placed),
        post('role', 'in', OWNING_ROLES).and('organizationId', 'in', owning),
      ]),
    )
    .execute();
}

export async function nameAudience(db: Db, audience: Audience): Promise<string> {
  const { kind } = audience;
  if (kind === 'everyone') return 'Everyone';
  if (kind === 'areas') return Array.from(new Set(audience.areas), (area) => AUDIENCE_AREAS[area]).join(', ');

  const isChosen = among('id', idsOf(audience[kind]));
  if (kind !== 'people')
    return nameSome(await db.selectFrom(kind).select('name').where(isChosen).orderBy('name').execute());
  const people = await db
    .selectFrom('users')
    .select(['firstName', 'lastName'])
    .where(isChosen)
    .orderBy('searchText')
    .execute();
  return nameSome(people.map((person) => ({ name: fullName(person) })));
}
