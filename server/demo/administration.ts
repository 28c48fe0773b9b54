/** What gives the demo's administration something to show: credentials, duties, requests and notices. */
import { PRACTITIONER_ROLES } from '#shared/access/role-groups.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { CredentialDetails } from '#shared/credentials/contract.ts';
import { addDays } from '#shared/values/dates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { newId } from '../db/database.ts';
import { addManager } from '../features/account-managers/managers.ts';
import { addApplication } from '../features/applications/applications.ts';
import { submit } from '../features/applications/deciding.ts';
import { keepAccount, sealAccount } from '../features/banking/accounts.ts';
import { todayOf } from '../features/clinics/clinics.ts';
import { applyEdit, sendToReview } from '../features/credentials/changes.ts';
import { giveDuty } from '../features/doctors/duties.ts';
import { findUser, type UserRow } from '../features/people/accounts.ts';
import { addRole } from '../features/permissions/custom-roles.ts';
import { found } from '../refusal.ts';
import type { Secrets } from '../services/secrets.ts';
import { demoEmail } from './accounts.ts';
import type { Founding } from './network.ts';

const NETWORK = { organizationId: null, permissions: [] };

const demoUser = async ({ root }: Founding, handle: string): Promise<UserRow> =>
  found(await findUser(root, demoEmail(handle)), 'demo account');

async function addCredentials(founding: Founding): Promise<void> {
  const { root, random, now } = founding;
  const today = await todayOf(root, now);
  const expiring = (
    kind: CredentialDetails['kind'],
    name: string,
    number: string,
    days: number,
  ): CredentialDetails => ({
    kind,
    name,
    number,
    expiresOn: addDays(today, days),
    documentId: null,
  });
  const nurse = await demoUser(founding, 'nurse');
  const posts = await root
    .selectFrom('memberships')
    .selectAll()
    .where('role', 'in', PRACTITIONER_ROLES)
    .orderBy('id')
    .execute();
  for (const { userId, role } of posts) {
    const number = `${role === 'nurse' ? 'NMW' : 'MED'}000${random.between(1_000_000, 9_999_999)}`;
    const policy = `PI-${random.between(100_000, 999_999)}`;
    for (const proposed of [
      expiring('registration', 'Ahpra', number, random.between(120, 330)),
      expiring('insurance', 'Banksia Indemnity', policy, userId === nurse.id ? 24 : random.between(90, 360)),
    ])
      await applyEdit(founding, userId, { credentialId: newId(), proposed });
  }

  const doctor = await demoUser(founding, 'doctor');
  const course = expiring('training', 'Vascular occlusion management', '', 700);
  await sendToReview(founding, doctor, { credentialId: newId(), proposed: course }, doctor.name);
}

async function furnishClinics(founding: Founding, secrets: Secrets, clinics: Clinic[]): Promise<void> {
  const { root, random } = founding;
  const doctor = await demoUser(founding, 'doctor');
  await root
    .updateTable('users')
    .set({ isMedicalDirector: true, isEmrDoctor: true })
    .where('id', '=', doctor.id)
    .execute();
  for (const clinic of clinics) {
    const days = [1, 2, 3, 4, 5, 6].map((weekday) => ({
      clinicId: clinic.id,
      weekday,
      opens: '09:00',
      closes: weekday === 6 ? '13:00' : '17:30',
    }));
    await root.insertInto('openingHours').values(days).execute();
    const details = {
      accountName: clinic.name,
      bankCode: '000000',
      accountNumber: String(random.between(10_000_000, 99_999_999)),
    };
    await keepAccount(root, clinic.id, await sealAccount(root, secrets, details));
    if (clinic.suburb === 'Bondi Junction') await giveDuty(founding, doctor.id, clinic, 'oversight', NETWORK);
    if (clinic.suburb === 'Surry Hills') await giveDuty(founding, doctor.id, clinic, 'director', NETWORK);
  }
}

async function addCommercialTerms({ root, now }: Founding): Promise<void> {
  const accountManagerId = await addManager(
    { tx: root, now },
    { name: 'Bridie Lowther', email: 'bridie@evergreen.test', phone: '02 5550 0142' },
  );
  await root.updateTable('organizations').set({ accountManagerId }).execute();
  for (const [name, discountRate, monthlyFee] of [
    ['Member', 2500, 9900],
    ['Partner', 7500, 24_900],
  ] as const) {
    const id = newId();
    await root
      .insertInto('accountLevels')
      .values({ id, name, discountRate, monthlyFee, searchText: searchTextOf(name), createdAt: now })
      .execute();
    if (name === 'Partner')
      await root
        .updateTable('clinics')
        .set({ accountLevelId: id })
        .where('suburb', '=', 'Newcastle')
        .execute();
  }
  const supplier = root.selectFrom('suppliers').select('id').orderBy('id').limit(1);
  await root
    .updateTable('memberships')
    .set({ supplierId: supplier })
    .where('role', '=', 'supplier')
    .execute();
}

export async function furnishAdministration(
  founding: Founding,
  secrets: Secrets,
  clinics: Clinic[],
): Promise<void> {
  const { root, now, passwordHash } = founding;
  await addCredentials(founding);
  await furnishClinics(founding, secrets, clinics);
  await addCommercialTerms(founding);

  const organizationId = clinics[0]?.organizationId ?? null;
  await addRole(founding, {
    name: 'Senior injector',
    organizationId,
    permissions: ['Shop', 'Drug', 'Clinic', 'Insights'],
  });
  await addRole(founding, {
    name: 'Member support',
    organizationId: null,
    permissions: ['Network', 'Review'],
  });
  await root
    .updateTable('users')
    .set({ isMedicalPerson: true })
    .where('email', '=', demoEmail('admin'))
    .execute();

  const application = await addApplication(founding, {
    kind: 'nurse',
    status: 'unverified',
    firstName: 'Wren',
    lastName: 'Ashdown',
    email: demoEmail('applicant'),
    businessName: '',
    passwordHash,
    registrationNumber: 'NMW0004417820',
    registrationExpiresOn: addDays(await todayOf(root, now), 200),
  });
  await submit(founding, application);
}
