import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';

const TABLES_OF_SECRETS = [
  'mailServer',
  'twoStepKeys',
  'bankAccounts',
  'payees',
  'sealedSettings',
  'ledgerSignIns',
  'ledgerConnections',
  'contentSources',
] as const;

async function forgetSecrets(tx: Db): Promise<void> {
  for (const table of TABLES_OF_SECRETS) await tx.deleteFrom(table).execute();
  await tx.updateTable('applications').set({ bankAccount: null }).execute();
  await tx.updateTable('hubspotWebhooks').set({ sealedUrl: '', host: '', isOn: false }).execute();
  await tx.updateTable('articles').set({ source: null }).execute();
  await tx.updateTable('payouts').set({ encryptedFile: '' }).execute();
}

export class WrongKeyError extends Error {
  constructor() {
    super(
      'This database belongs with another data key. Put its viridian.key back in the data folder, or set VIRIDIAN_KEY. ' +
        'If that key is lost, start once with VIRIDIAN_REPLACE_KEY=1, then enter the mail server, bank accounts, outside services and two-step sign-ins again.',
    );
  }
}

/** Refuses to run on a key that cannot read the stored secrets, as after a partial restore or on a second node. */
export async function requireOwnKey({ database, secrets }: Services): Promise<void> {
  const fingerprint = secrets.fingerprint('data key');
  await database.transact(async (tx) => {
    await tx
      .insertInto('dataKey')
      .values({ id: 1, fingerprint })
      .onConflict((clash) => clash.doNothing())
      .execute();
    const known = await tx.selectFrom('dataKey').select('fingerprint').executeTakeFirstOrThrow();
    if (known.fingerprint === fingerprint) return;
    if (process.env.VIRIDIAN_REPLACE_KEY !== '1') throw new WrongKeyError();

    await tx.updateTable('dataKey').set({ fingerprint }).execute();
    await forgetSecrets(tx);
  });
}
