import type { z } from 'zod';
import { STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import type { setUp } from '#shared/installation/contract.ts';
import type { Db } from '../../db/database.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { randomToken, type Secrets, sha256 } from '../../services/secrets.ts';
import { issueRecoveryCode } from '../auth/credentials.ts';
import { addClinic } from '../clinics/clinics.ts';
import { addOrganization } from '../organizations/organizations.ts';
import { addUser } from '../people/accounts.ts';
import { givePosts } from '../people/posts.ts';
import { writeSettings } from '../settings/settings.ts';
import { agreeOn } from './agreeing.ts';
import { addInstallation } from './installation.ts';

const spentCode = (): Refusal =>
  refuse(419, 'expired', 'This set-up link is wrong or has been used. Use the one that the server printed.');

/**
 * Only whoever can read the server's own output, or runs it inside the desktop app, can claim it.
 * Every node works out the same code, which the database alone does not give away.
 */
export async function issueSetupCode(tx: Db, secrets: Secrets): Promise<string> {
  const code = secrets.fingerprint(`set-up ${await agreeOn(tx, 'setupSeed', randomToken())}`);
  await tx
    .insertInto('setupCodes')
    .values({ hash: sha256(code) })
    .onConflict((clash) => clash.doNothing())
    .execute();
  return code;
}

export async function requireSetupCode(db: Db, code: string): Promise<void> {
  const known = await db
    .selectFrom('setupCodes')
    .selectAll()
    .where('hash', '=', sha256(code))
    .executeTakeFirst();
  if (!known) throw spentCode();
}

export async function setUpInstallation(
  tx: Db,
  input: z.output<typeof setUp.input>,
  passwordHash: string,
  now: string,
): Promise<{ id: string; recoveryCode: string }> {
  const spent = await tx.deleteFrom('setupCodes').returning('hash').execute();
  if (!spent.some(({ hash }) => hash === sha256(input.setupCode))) throw spentCode();

  await addInstallation(tx, { region: input.region, seller: input.seller, isDemo: false }, now);
  const change = { root: tx, now };
  if (input.isSinglePractice) await writeSettings(tx, { isShopOpen: false, isMonthlyBillingOn: false });
  const { name, taxNumber, address } = input.seller;
  const owner = input.organization ?? { name, taxNumber, address, phone: '' };
  const organizationId = await addOrganization(change, { ...owner, kind: 'business' });
  const clinicId = await addClinic(change, { ...input.clinic, organizationId });
  const { id } = await addUser(
    change,
    { ...input.admin, passwordHash, isEmailVerified: true },
    { role: 'superAdmin', method: 'setup', createdByName: '' },
  );
  await givePosts(change, id, { role: 'superAdmin' });
  if (input.alsoTreats)
    await givePosts(change, id, { role: 'doctor', clinicIds: [clinicId], permissions: STAFF_PERMISSIONS });
  return { id, recoveryCode: await issueRecoveryCode(tx, id) };
}
