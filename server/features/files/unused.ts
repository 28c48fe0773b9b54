import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

/** Marks files that no record names. A table that comes to name files must be added here. */
export function discardUnused(root: Db): UpdateQueryBuilder<Tables, 'files', 'files', UpdateResult> {
  return root
    .updateTable('files')
    .set({ isDiscarded: true })
    .where('id', 'not in', root.selectFrom('users').select('photoId').where('photoId', 'is not', null))
    .where('id', 'not in', root.selectFrom('clinicPhotos').select('fileId'))
    .where('id', 'not in', root.selectFrom('patientFiles').select('patientFiles.id'))
    .where('id', 'not in', root.selectFrom('evidence').select('fileId'))
    .where('id', 'not in', root.selectFrom('productPictures').select('pictureId'))
    .where('id', 'not in', root.selectFrom('articleFiles').select('fileId'))
    .where('id', 'not in', root.selectFrom('resourceHub').select('imageId').where('imageId', 'is not', null))
    .where('id', 'not in', root.selectFrom('pagePictures').select('pictureId'))
    .where('id', 'not in', root.selectFrom('brands').select('pictureId').where('pictureId', 'is not', null))
    .where(
      'id',
      'not in',
      root.selectFrom('categories').select('pictureId').where('pictureId', 'is not', null),
    )
    .where(
      'id',
      'not in',
      root.selectFrom('credentials').select('documentId').where('documentId', 'is not', null),
    )
    .where(
      'id',
      'not in',
      root.selectFrom('profileChanges').select('documentId').where('documentId', 'is not', null),
    );
}

export async function removeUnusedFiles({ database, files, clock }: Services): Promise<void> {
  const aDayAgo = addMilliseconds(clock(), -DURATION.day);
  await database.transact((tx) => discardUnused(tx).where('createdAt', '<', aDayAgo).execute());
  const discarded = await database.read
    .selectFrom('files')
    .selectAll()
    .where('isDiscarded', '=', true)
    .execute();
  for (const file of discarded) {
    // The row goes first: its foreign keys refuse if a record does name it, and the bytes then stay.
    await database.transact((tx) => tx.deleteFrom('files').where('id', '=', file.id).execute());
    await files.remove(file.id).catch(async (error: unknown) => {
      // Without their row, nothing would ever come back for the bytes.
      await database.transact((tx) => tx.insertInto('files').values(file).execute());
      throw error;
    });
  }
}
