import type { Ref } from '#shared/api/fields.ts';
import { VIDEOS } from '#shared/files/kinds.ts';
import type { Db } from '../../db/database.ts';
import { among } from '../../db/lists.ts';
import { invalid } from '../../refusal.ts';

const KINDS = {
  picture: (contentType: string) => contentType.startsWith('image/'),
  video: (contentType: string) => VIDEOS.includes(contentType),
  attachment: (contentType: string) => !contentType.startsWith('image/'),
};

/** Only what was uploaded as content, so that nobody can publish a patient's photo by its id. */
export async function requireContentFiles(
  db: Db,
  field: string,
  kind: keyof typeof KINDS,
  named: (Ref | null)[],
): Promise<void> {
  const ids = new Set(named.flatMap((file) => file?.id ?? []));
  const files = await db
    .selectFrom('contentFiles')
    .innerJoin('files', 'files.id', 'contentFiles.id')
    .select('contentType')
    .where(among('files.id', [...ids]))
    .where('isDiscarded', '=', false)
    .execute();
  if (files.filter(({ contentType }) => KINDS[kind](contentType)).length < ids.size)
    throw invalid({ [field]: `This ${kind} is not one that was uploaded here. Add it again.` });
}

export async function markAsContent(root: Db, id: string): Promise<void> {
  await root.insertInto('contentFiles').values({ id }).execute();
}
