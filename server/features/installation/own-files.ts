import type { Services } from '../../context.ts';
import { errorCode, newId } from '../../db/database.ts';
import { agreeOn } from './agreeing.ts';

const MARKER = Buffer.from('Viridian knows its own file store by this file. Keep it with the others.\n');

type Stores = Pick<Services, 'database' | 'files'>;

/** The marker is written before it is recorded, so that no node can look for it too early. */
async function placeMarker({ database, files }: Stores): Promise<string> {
  const proposal = newId();
  await files.write(proposal, MARKER);
  const marker = await database.transact((tx) => agreeOn(tx, 'fileMarker', proposal));
  if (marker !== proposal) await files.remove(proposal);
  return marker;
}

/** Refuses a folder or bucket other than the database's own, where no other node would find this one's uploads. */
export async function requireOwnFiles(stores: Stores): Promise<void> {
  const { database, files } = stores;
  const known = await database.read
    .selectFrom('agreedValues')
    .select('value')
    .where('name', '=', 'fileMarker')
    .executeTakeFirst();
  const marker = known?.value ?? (await placeMarker(stores));
  try {
    await files.sizeOf(marker);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    if (process.env.VIRIDIAN_REPLACE_FILES === '1') return files.write(marker, MARKER);
    throw new Error(
      'This database keeps its files somewhere else. Give every node the same --s3-bucket, or the same --data folder. ' +
        'If those files are lost, start once with VIRIDIAN_REPLACE_FILES=1.',
      { cause: error },
    );
  }
}
