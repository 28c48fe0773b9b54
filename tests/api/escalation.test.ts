/** Roads by which someone could end up with more than they were given. */
import { describe, expect, test } from 'vitest';
import { associateClinic, endAssociation } from '#shared/associations/contract.ts';
import { listAudit } from '#shared/audit/contract.ts';
import { changePassword, myDetails } from '#shared/auth/contract.ts';
import { saveCredential } from '#shared/credentials/contract.ts';
import { getOversight, setOversight } from '#shared/doctors/contract.ts';
import { getJoinRequest, register, sendInvitation } from '#shared/invitations/contract.ts';
import { choosePassword } from '#shared/links/contract.ts';
import { assignOwner, getOrganization } from '#shared/organizations/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import {
  addPerson,
  assignClinics,
  listPeople,
  resetPersonPassword,
  resetPersonTwoStep,
} from '#shared/people/contract.ts';
import { createRole, savePermissions } from '#shared/permissions/contract.ts';
import { addBusiness, addClinic, addMember, addNurse, identity } from '../support/builders.ts';
import { mailedToken, tokenOf } from '../support/links.ts';
import { PASSWORD, useWorld } from '../support/world.ts';

const FRESH = 'Fresh-Start-22!';
const world = useWorld();
const statusOf = async (client, call, input) => (await client.attempt(call, input)).status;
const accept = (ref, email, password = PASSWORD) =>
  world.nobody.attempt(register, { ref, email, password, displayName: 'Nina Okoye' });

describe('an admin', () => {
  test('cannot ride a link that they copied into a role that is given later', async () => {
    const admin = await addMember(world, 'admin', { permissions: ['Network'] });
    expect((await admin.call(addPerson, { ...identity(), userType: 'basic' })).link).toBeNull();

    const { clinicId } = await addClinic(world);
    const medic = await addMember(world, 'admin', { permissions: ['Network', 'Patients'] });
    await world.database.transact((tx) =>
      tx.updateTable('users').set({ isMedicalPerson: true }).where('id', '=', medic.user.id).execute(),
    );
    const copyFor = async (person) =>
      tokenOf((await medic.call(addPerson, { ...person, userType: 'basic', clinicIds: [clinicId] })).link);

    const [promoted, invited] = [identity(), identity()];
    const token = await copyFor(promoted);
    await world.admin.call(addPerson, { ...promoted, userType: 'superAdmin' });
    expect(await statusOf(world.nobody, choosePassword, { token, password: FRESH })).toBe(419);

    const { id: requestId } = await world.admin.call(sendInvitation, { ...invited, userType: 'superAdmin' });
    await world.nobody.call(choosePassword, { token: await copyFor(invited), password: PASSWORD });
    const squatter = await world.signIn(invited.email);
    expect(await statusOf(squatter, getJoinRequest, { requestId })).toBe(404);
    const { organizationId: id } = await addClinic(world);
    expect((await world.admin.attempt(assignOwner, { id, userId: squatter.user.id })).body.code).toBe(
      'unconfirmed',
    );
  });

  test('who is not medical cannot widen a post of their own', async () => {
    const [home, other] = [await addClinic(world), await addClinic(world)];
    const admin = await addMember(world, 'admin', { permissions: ['Staff'] });
    await world.admin.call(addPerson, {
      ...identity({ email: admin.user.email }),
      userType: 'basic',
      clinicIds: [home.clinicId],
    });
    expect(
      await statusOf(admin, assignClinics, {
        userId: admin.user.id,
        userType: 'basic',
        clinicIds: [home.clinicId, other.clinicId],
      }),
    ).toBe(403);
  });

  test("who mistypes an address does not give the role to that address's owner", async () => {
    const { nurse } = await addBusiness(world);
    const slip = { ...identity({ firstName: 'Other', email: nurse.user.email }), userType: 'admin' };
    expect((await world.admin.attempt(addPerson, slip)).body.fields.email).toContain('belongs to Nina Okoye');
  });
});

test("a franchise never holds an associated business's accounts, and those it placed there leave with it", async () => {
  const [{ owner: franchise, organizationId: franchiseId }, { owner, nurse, clinicId }] = [
    await addBusiness(world, 'franchise'),
    await addBusiness(world),
  ];
  await world.admin.call(associateClinic, { clinicId, franchiseId });
  for (const call of [resetPersonPassword, resetPersonTwoStep])
    expect(await statusOf(franchise, call, { id: nurse.user.id, password: FRESH })).toBe(403);

  await franchise.call(assignClinics, {
    userId: franchise.user.id,
    userType: 'doctor',
    clinicIds: [clinicId],
  });
  expect((await franchise.call(myDetails)).workspaces).toHaveLength(2);
  await owner.call(endAssociation, { clinicId });
  expect((await franchise.call(myDetails)).workspaces).toHaveLength(1);
  expect(await statusOf(nurse, searchPatients, { clinicId })).toBe(200);
});

test("a password that one owner set opens no other organisation, nor does one owner keep a shared nurse's credentials", async () => {
  const [one, other] = [await addBusiness(world), await addBusiness(world)];
  const { id, email } = one.nurse.user;
  await one.owner.call(resetPersonPassword, { id, password: FRESH });
  const borrowed = await world.signIn(email, FRESH);
  await other.owner.call(addPerson, {
    ...identity({ email }),
    userType: 'nurse',
    clinicIds: [other.clinicId],
  });
  const ref = await mailedToken(world, email);
  expect((await accept(ref, email, FRESH)).body.code).toBe('password_given');

  await (
    await world.signIn(email, FRESH)
  ).call(changePassword, { currentPassword: FRESH, newPassword: PASSWORD });
  expect([(await accept(ref, email)).status, await statusOf(borrowed, myDetails)]).toEqual([200, 401]);
  expect(await statusOf(one.owner, saveCredential, { userId: id, kind: 'training', name: 'First aid' })).toBe(
    403,
  );
});

describe('staff who manage staff', () => {
  test("neither make a practitioner nor take a new one's account, unless they treat too", async () => {
    const { clinicId } = await addClinic(world);
    const clinicIds = [clinicId];
    const [desk, colleague] = [
      await addMember(world, 'basic', { clinicIds, permissions: ['Staff'] }),
      await addMember(world, 'basic', { clinicIds }),
    ];
    const doctor = await world.admin.call(addPerson, { ...identity(), userType: 'doctor', clinicIds });
    expect((await desk.call(resetPersonPassword, doctor)).link).toBeNull();
    expect(
      await statusOf(desk, assignClinics, { userId: colleague.user.id, userType: 'doctor', clinicIds }),
    ).toBe(403);
    expect(await statusOf(desk, addPerson, { ...identity(), userType: 'nurse', clinicIds })).toBe(403);
  });

  test("cannot make a custom role's permissions someone's own", async () => {
    const { owner, nurse, clinicId } = await addBusiness(world);
    const manager = await addNurse(world, clinicId, { permissions: ['Staff'] });
    const { id: customRoleId } = await owner.call(createRole, {
      name: 'Lead',
      permissions: ['Drug', 'Staff'],
    });
    await owner.call(savePermissions, { userId: nurse.user.id, permissions: [], customRoleId });
    for (const client of [manager, nurse])
      expect(await statusOf(client, savePermissions, { userId: nurse.user.id, permissions: ['Drug'] })).toBe(
        403,
      );
  });

  test('leave no working invitation behind when they lose the permission', async () => {
    const { owner, clinicId } = await addBusiness(world);
    const [manager, spare] = [await addNurse(world, clinicId, { permissions: ['Staff'] }), identity()];
    await manager.call(addPerson, { ...spare, userType: 'doctor', clinicIds: [clinicId] });
    await owner.call(savePermissions, { userId: manager.user.id, permissions: [] });
    expect((await accept(await mailedToken(world, spare.email), spare.email)).status).toBe(419);
  });
});

test("an assignment across organisations keeps a waiting person's permissions, and each owner reads only their own part", async () => {
  const [one, other] = [await addBusiness(world), await addBusiness(world)];
  const nurse = await addMember(world, 'nurse', { permissions: ['Insights'] });
  await world.admin.call(assignClinics, {
    userId: nurse.user.id,
    userType: 'nurse',
    clinicIds: [one.clinicId, other.clinicId],
  });
  expect((await nurse.call(myDetails)).permissions).toEqual(['Patients', 'Treat', 'Insights']);
  for (const { owner } of [one, other])
    expect((await owner.call(listAudit, { search: 'assigned' })).items).toMatchObject([
      { summary: 'Assigned Nina Okoye, as Nurse, to the clinic' },
    ]);
});

test('two changes at once leave one owner, one overseer and one franchise', async () => {
  const { clinicId, organizationId: id } = await addClinic(world);
  const doctors = [
    await addMember(world, 'doctor', { clinicIds: [clinicId] }),
    await addMember(world, 'doctor', { clinicIds: [clinicId] }),
  ];
  const both = async (call, inputs) =>
    (await Promise.all(inputs.map((input) => statusOf(world.admin, call, input)))).toSorted((a, b) => a - b);

  expect(
    await both(
      setOversight,
      doctors.map(({ user }) => ({ clinicId, doctorId: user.id })),
    ),
  ).toEqual([200, 200]);
  expect(
    (await world.admin.call(getOversight, { clinicId })).doctors.flatMap(({ duties }) => duties),
  ).toEqual(['oversight']);
  expect(
    await both(
      assignOwner,
      doctors.map(({ user }) => ({ id, userId: user.id })),
    ),
  ).toEqual([200, 200]);
  const { items } = await world.admin.call(listPeople, { organizationId: id, userType: 'orgOwner' });
  expect(items).toMatchObject([{ id: (await world.admin.call(getOrganization, { id })).owner.id }]);

  const franchises = [await addBusiness(world, 'franchise'), await addBusiness(world, 'franchise')];
  expect(
    await both(
      associateClinic,
      franchises.map(({ organizationId }) => ({ clinicId, franchiseId: organizationId })),
    ),
  ).toEqual([200, 409]);
});
