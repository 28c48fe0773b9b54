/** A duty opens its clinic to the doctor for as long as it lasts. */
import { PRESCRIBING_ROLES } from '#shared/access/role-groups.ts';
import type { Role } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { ClinicDoctor } from '#shared/doctors/contract.ts';
import { type Duty, DUTY_LABELS } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Actor } from '../auth/actor.ts';
import { lockClinic, todayOf } from '../clinics/clinics.ts';
import { notify } from '../notifications/notify.ts';
import { touchUser } from '../people/accounts.ts';
import { type Managing, requireMayPlace } from '../people/authority.ts';
import { ensurePost, isFranchiseOf, leaveClinics, usualGrants } from '../people/posts.ts';

interface Duties {
  duty: Duty;
  clinicId?: string;
  doctorId?: string;
  exceptDoctorId?: string;
}

/** Answers how many duties ended. */
export async function endDuties(
  change: RootChange,
  { duty, clinicId, doctorId, exceptDoctorId }: Duties,
): Promise<number> {
  const { root } = change;
  let duties = root
    .selectFrom('duties')
    .innerJoin('memberships', 'memberships.id', 'duties.membershipId')
    .selectAll('memberships')
    .select('duties.clinicId')
    .where('duty', '=', duty);
  if (clinicId) duties = duties.where('clinicId', '=', clinicId);
  if (doctorId) duties = duties.where('userId', '=', doctorId);
  if (exceptDoctorId) duties = duties.where('userId', '!=', exceptDoctorId);

  const ending = await duties.execute();
  for (const post of ending) {
    const site = { membershipId: post.id, clinicId: post.clinicId };
    await touchUser(change, post.userId);
    await root
      .deleteFrom('duties')
      .where((row) => row.and({ ...site, duty }))
      .execute();
    const cameWithDuty = await hasRows(
      root.selectFrom('membershipClinics').where((row) => row.and({ ...site, isForDuty: true })),
    );
    if (cameWithDuty && !(await hasRows(root.selectFrom('duties').where((row) => row.and(site)))))
      await leaveClinics(change, post, [post.clinicId]);
  }
  return ending.length;
}

export async function assignDuty(
  managing: Managing,
  doctorId: string,
  clinic: Clinic,
  duty: Duty,
): Promise<void> {
  const { root, actor } = managing;
  await lockClinic(root, clinic.id);
  if (!(await readStaff(root, [clinic.id], ['doctor'])).some(({ id }) => id === doctorId))
    await requireMayPlace(managing, doctorId, 'doctor', [clinic.organizationId]);
  await giveDuty(managing, doctorId, clinic, duty, actor);
}

/** A clinic has one overseer and one director, and any number of EMR doctors. */
export async function giveDuty(
  change: RootChange,
  doctorId: string,
  clinic: Clinic,
  duty: Duty,
  giver: Pick<Actor, 'organizationId' | 'permissions'>,
): Promise<void> {
  const { root } = change;
  const { id: clinicId, organizationId } = clinic;
  if (duty !== 'emr') await endDuties(change, { duty, clinicId, exceptDoctorId: doctorId });
  const permissions = await usualGrants(root, doctorId, 'doctor', giver.permissions);
  const membershipId = await ensurePost(change, doctorId, { role: 'doctor', organizationId, permissions });
  await root
    .insertInto('membershipClinics')
    .values({
      membershipId,
      clinicId,
      isForDuty: true,
      isByFranchise: isFranchiseOf(clinic, giver.organizationId),
    })
    .onConflict((clash) => clash.doNothing())
    .execute();
  const added = await root
    .insertInto('duties')
    .values({ membershipId, clinicId, duty })
    .onConflict((clash) => clash.columns(['membershipId', 'clinicId', 'duty']).doNothing())
    .returning('duty')
    .executeTakeFirst();
  if (!added) return;
  const values = { clinic: clinic.name, duty: DUTY_LABELS[duty] };
  await notify(
    change,
    [{ userId: doctorId, workspaceId: membershipId }],
    'dutyAssigned',
    values,
    'notice-board',
  );
}

export function readDutyClinics(db: Db, doctorId: string, duties: Duty[]): Promise<Named[]> {
  const held = db
    .selectFrom('duties')
    .innerJoin('memberships', 'memberships.id', 'duties.membershipId')
    .select('duties.clinicId')
    .where('memberships.userId', '=', doctorId)
    .where('duty', 'in', duties);
  return db
    .selectFrom('clinics')
    .select(['id', 'name'])
    .where('id', 'in', held)
    .where('closedAt', 'is', null)
    .orderBy('searchText')
    .execute();
}

export async function readStaff(db: Db, clinicIds: string[], roles: Role[]): Promise<Named[]> {
  if (clinicIds.length === 0) return [];
  const placed = db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .select('memberships.userId')
    .where('clinicId', 'in', clinicIds)
    .where('role', 'in', roles);
  const users = await db
    .selectFrom('users')
    .select(['id', 'firstName', 'lastName'])
    .where('id', 'in', placed)
    .orderBy('searchText')
    .execute();
  return users.map((user) => ({ id: user.id, name: fullName(user) }));
}

export async function readDoctors(db: Db, clinicIds: string[], now: string): Promise<ClinicDoctor[]> {
  const doctors = await readStaff(db, clinicIds, PRESCRIBING_ROLES);
  if (doctors.length === 0) return [];
  const duties = await db
    .selectFrom('duties')
    .innerJoin('memberships', 'memberships.id', 'duties.membershipId')
    .select(['userId', 'duty'])
    .distinct()
    .where('clinicId', 'in', clinicIds)
    .orderBy('duty', 'desc')
    .execute();
  const registered = await db
    .selectFrom('credentials')
    .select('userId')
    .where(
      'userId',
      'in',
      doctors.map(({ id }) => id),
    )
    .where('kind', '=', 'registration')
    .where('expiresOn', '>=', await todayOf(db, now))
    .execute();
  return doctors.map((doctor) => ({
    ...doctor,
    duties: duties.filter(({ userId }) => userId === doctor.id).map(({ duty }) => duty),
    isRegistered: registered.some(({ userId }) => userId === doctor.id),
  }));
}
