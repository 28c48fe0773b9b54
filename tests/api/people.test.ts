import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { myDetails, signIn, switchWorkspace } from '#shared/auth/contract.ts';
import { getCart } from '#shared/cart/contract.ts';
import {
  answerJoinRequest,
  getJoinRequest,
  listInvitations,
  register,
  resendInvitation,
  sendInvitation,
  withdrawInvitation,
} from '#shared/invitations/contract.ts';
import { choosePassword } from '#shared/links/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import {
  addPerson,
  assignClinics,
  getPerson,
  listCreations,
  listPeople,
  peopleCsv,
  removePerson,
  resetPersonPassword,
  setSupplier,
  updatePerson,
} from '#shared/people/contract.ts';
import {
  createRole,
  getPermissions,
  removeRole,
  savePermissions,
  saveRole,
} from '#shared/permissions/contract.ts';
import {
  addBusiness,
  addClinic,
  addMember,
  addNurse,
  addPractice,
  addSupplier,
  identity,
} from '../support/builders.ts';
import { mailedToken, tokenOf } from '../support/links.ts';
import { PASSWORD, useWorld } from '../support/world.ts';

const DAY = 86_400_000;
const FRESH = 'Fresh-Start-22!';
const world = useWorld();
const accept = (ref, email, password = PASSWORD) =>
  world.nobody.attempt(register, { ref, email, password, displayName: 'Ines de Varga' });

describe('the network adds a person', () => {
  test('who chooses a password from a single-use link, and is in the creation log', async () => {
    const { clinicId } = await addClinic(world);
    const person = identity({ lastName: 'Varga' });
    const { id, outcome, link } = await world.admin.call(addPerson, {
      ...person,
      userType: 'nurse',
      clinicIds: [clinicId],
    });
    expect(outcome).toBe('created');
    expect((await world.nobody.attempt(signIn, { email: person.email, password: PASSWORD })).status).toBe(
      401,
    );

    await world.nobody.call(choosePassword, { token: tokenOf(link), password: PASSWORD });
    for (const token of [tokenOf(link), await mailedToken(world, person.email)])
      expect((await world.nobody.attempt(choosePassword, { token, password: FRESH })).status).toBe(419);
    expect((await world.signIn(person.email)).user.permissions).toEqual([
      'Patients',
      'Treat',
      'Shop',
      'Drug',
      'Clinic',
    ]);
    expect((await world.admin.call(listCreations, { search: 'varga' })).items).toMatchObject([
      { userId: id, role: 'nurse', method: 'added', createdByName: 'Ada Marsh' },
    ]);
  });

  test('a refusal leaves nothing behind, and a known address gains the role and keeps its password', async () => {
    const [{ nurse }, other] = [await addPractice(world), await addClinic(world)];
    const input = { ...identity({ lastName: 'Refused' }), userType: 'nurse', clinicIds: [other.clinicId] };
    expect(
      (await world.admin.attempt(addPerson, { ...input, permissions: ['Settings'] })).body.fields,
    ).toHaveProperty('permissions');
    expect((await world.admin.call(listCreations, { search: 'refused' })).total).toBe(0);

    const added = await world.admin.call(addPerson, {
      ...input,
      userType: 'doctor',
      lastName: 'OKOYE',
      email: nurse.user.email.toUpperCase(),
      password: FRESH,
    });
    expect(added).toMatchObject({ id: nurse.user.id, outcome: 'roleAdded' });
    const [, second] = (await nurse.call(myDetails)).workspaces;
    expect((await nurse.attempt(getCart, other)).status).toBe(404);
    await nurse.call(switchWorkspace, { workspaceId: second.id });
    expect((await nurse.attempt(getCart, other)).status).toBe(200);
    expect((await nurse.signIn()).user).toMatchObject({ userType: 'doctor', lastName: 'Okoye' });
  });
});

test('a basic user gains and loses a supplier workspace, which reaches no clinic', async () => {
  const { clinicId } = await addClinic(world);
  const desk = await addMember(world, 'basic', { clinicIds: [clinicId] });
  const { id } = desk.user;
  expect((await world.admin.attempt(setSupplier, { id, isSupplier: true })).body.fields).toHaveProperty(
    'supplierId',
  );
  await world.admin.call(setSupplier, { id, isSupplier: true, supplierId: await addSupplier(world) });
  await desk.call(switchWorkspace, { workspaceId: (await desk.call(myDetails)).workspaces[1].id });
  expect(await desk.call(myDetails)).toMatchObject({
    userType: 'supplier',
    clinics: [],
    permissions: ['Insights'],
  });

  await world.admin.call(setSupplier, { id, isSupplier: false });
  expect((await desk.attempt(myDetails)).status).toBe(401);
  expect((await desk.signIn()).user.workspaces).toMatchObject([{ role: 'basic' }]);
});

describe('an invitation', () => {
  test("with no mail server is passed on by an admin, and makes a franchise's admin", async () => {
    const [{ owner, clinicId }, person] = [await addBusiness(world, 'franchise'), identity()];
    const { id } = await owner.call(addPerson, { ...person, userType: 'subFranchise' });
    expect((await owner.call(resendInvitation, { id })).link).toBeNull();
    await accept(tokenOf((await world.admin.call(resendInvitation, { id })).link), person.email);
    const { user } = await world.signIn(person.email);
    expect(user).toMatchObject({ userType: 'subFranchise', clinics: [{ id: clinicId }] });
    expect(user.permissions).not.toContain('Business');
  });

  test('answers alike for any address, and shows nobody until it is accepted', async () => {
    const [{ owner, clinicId }, elsewhere] = [await addBusiness(world), await addPractice(world)];
    const invite = (email) =>
      owner.call(addPerson, { ...identity({ email }), userType: 'doctor', clinicIds: [clinicId] });
    const stranger = identity().email;
    const [toKnown, toNew] = [await invite(elsewhere.nurse.user.email), await invite(stranger)];
    for (const answer of [toKnown, toNew])
      expect(answer).toEqual({
        id: expect.any(String),
        outcome: 'invited',
        isMailed: false,
        link: null,
      });
    expect((await owner.call(listPeople, { userType: 'doctor' })).total).toBe(0);

    const newRef = await mailedToken(world, stranger);
    expect((await accept(newRef, identity().email)).body.fields).toHaveProperty('email');
    expect((await accept(newRef, stranger)).status).toBe(200);
    expect((await accept(newRef, stranger)).status).toBe(419);
    expect((await world.signIn(stranger)).user).toMatchObject({
      userType: 'doctor',
      firstName: 'Ines de',
      lastName: 'Varga',
    });

    // Holding the link must not open someone else's account.
    expect(
      (await accept(await mailedToken(world, elsewhere.nurse.user.email), elsewhere.nurse.user.email, FRESH))
        .body.fields,
    ).toHaveProperty('password');
    expect((await elsewhere.nurse.call(listTasks)).tasks).toContainEqual(
      expect.objectContaining({ path: `join-requests/${toKnown.id}` }),
    );
    await elsewhere.nurse.call(answerJoinRequest, { requestId: toKnown.id, action: 'accept' });
    const { posts, actions } = await owner.call(getPerson, { id: elsewhere.nurse.user.id });
    expect([posts.map(({ role }) => role), actions]).toEqual([['doctor'], ['edit', 'remove']]);
  });

  test('dies when it is renewed, withdrawn or a week old, or its sender is removed', async () => {
    const { owner, clinicId } = await addBusiness(world);
    const manager = await addNurse(world, clinicId, { permissions: ['Staff'] });
    const invite = async (by) => {
      const person = identity();
      const { id } = await by.call(sendInvitation, {
        ...person,
        userType: 'basic',
        clinicIds: [clinicId],
      });
      const ref = await mailedToken(world, person.email);
      return { id, status: async () => (await accept(ref, person.email)).status };
    };
    const [renewed, withdrawn, orphaned, old] = [
      await invite(owner),
      await invite(owner),
      await invite(manager),
      await invite(owner),
    ];
    await owner.call(resendInvitation, renewed);
    await owner.call(withdrawInvitation, withdrawn);
    await owner.call(removePerson, { id: manager.user.id });
    expect([await renewed.status(), await withdrawn.status(), await orphaned.status()]).toEqual([
      419, 419, 419,
    ]);
    expect((await owner.call(listInvitations, { status: 'pending' })).total).toBe(2);
    world.wait(7 * DAY);
    expect(await old.status()).toBe(419);
  });

  test('accepted from a copied link, does not let its holder collect what is later sent to that address', async () => {
    const [{ clinicId }, other] = [await addClinic(world), await addBusiness(world)];
    const admin = await addMember(world, 'admin', { permissions: ['Staff', 'Patients'] });
    await world.admin.call(updatePerson, {
      ...(await world.admin.call(getPerson, { id: admin.user.id })),
      isMedicalPerson: true,
    });
    const victim = identity();
    const { link } = await admin.call(addPerson, { ...victim, userType: 'basic', clinicIds: [clinicId] });
    await accept(tokenOf(link), victim.email);
    const squatter = await world.signIn(victim.email);

    const { id } = await other.owner.call(addPerson, {
      ...victim,
      userType: 'doctor',
      clinicIds: [other.clinicId],
    });
    expect((await squatter.attempt(getJoinRequest, { requestId: id })).status).toBe(404);
    expect((await world.admin.call(addPerson, { ...victim, userType: 'admin' })).outcome).toBe('invited');
    expect((await squatter.call(myDetails)).workspaces).toHaveLength(1);
  });
});

describe('permissions', () => {
  test('and clinics apply to the very next call', async () => {
    const { owner, nurse, clinicId, organizationId } = await addBusiness(world);
    const sister = await addClinic(world, { organizationId });
    const userId = nurse.user.id;
    expect((await nurse.attempt(getCart, sister)).status).toBe(404);

    await owner.call(savePermissions, { userId, permissions: ['Drug'] });
    expect(await nurse.attempt(getCart, { clinicId })).toMatchObject({
      status: 403,
      body: { msg: expect.stringContaining('Order from the shop') },
    });
    await owner.call(savePermissions, { userId, permissions: ['Shop'] });
    await owner.call(assignClinics, { userId, userType: 'nurse', clinicIds: [sister.clinicId] });
    expect([
      (await nurse.attempt(getCart, sister)).status,
      (await nurse.attempt(getCart, { clinicId })).status,
    ]).toEqual([200, 404]);
  });

  test('of a custom role follow it, and it cannot be deleted while held', async () => {
    const { owner, nurse } = await addBusiness(world);
    const { id: roleId } = await owner.call(createRole, { name: 'Lead', permissions: ['Insights'] });
    const userId = nurse.user.id;
    await owner.call(savePermissions, { userId, permissions: ['Shop'], customRoleId: roleId });
    await owner.call(saveRole, { roleId, version: 1, permissions: ['Staff'] });
    const held = await nurse.call(getPermissions, { userId });
    expect(held.map(({ permission, source }) => `${permission.name} ${source}`)).toEqual([
      'Patients role',
      'Treat role',
      'Shop own',
      'Staff customRole',
    ]);
    expect((await owner.attempt(removeRole, { id: roleId })).body.code).toBe('in_use');
    expect((await owner.attempt(createRole, { name: 'Boss', permissions: ['Network'] })).status).toBe(400);
  });

  test('are never given or taken by someone who does not hold them, by any road', async () => {
    const { owner, nurse, clinicId } = await addBusiness(world);
    const desk = await addMember(world, 'basic', { clinicIds: [clinicId], permissions: ['Staff'] });
    const { id: customRoleId } = await owner.call(createRole, { name: 'Keeper', permissions: ['Drug'] });
    const { id: userId, email } = desk.user;
    const clinicIds = [clinicId];
    for (const [call, input] of [
      [savePermissions, { userId, permissions: ['Staff', 'Drug'] }],
      [savePermissions, { userId, permissions: ['Staff'], customRoleId }],
      [savePermissions, { userId: nurse.user.id, permissions: [] }],
      [addPerson, { ...identity(), userType: 'nurse', clinicIds, permissions: ['Drug'] }],
      [addPerson, { ...identity({ email }), userType: 'doctor', clinicIds }],
      [addPerson, { ...identity(), userType: 'clinic', clinicIds }],
      [assignClinics, { userId, userType: 'doctor', clinicIds }],
      [resetPersonPassword, { id: nurse.user.id, password: FRESH }],
      [removePerson, { id: owner.user.id }],
    ])
      expect((await desk.attempt(call, input)).status, JSON.stringify(input)).toBe(403);
    expect((await desk.call(resetPersonPassword, { id: nurse.user.id })).link).toBeNull();
    expect((await desk.call(myDetails)).permissions).toEqual(['Patients', 'Staff']);
  });

  test('give an admin medical records only as a medical person, and never power over a super admin', async () => {
    const { clinicId } = await addClinic(world);
    const admin = await addMember(world, 'admin', { permissions: ['Patients', 'Network'] });
    const person = await world.admin.call(getPerson, { id: admin.user.id });
    expect((await admin.attempt(searchPatients, { clinicId })).body).toBe('Permission Denied');
    expect((await admin.attempt(updatePerson, { ...person, isMedicalPerson: true })).status).toBe(403);
    await world.admin.call(updatePerson, { ...person, isMedicalPerson: true });
    expect((await admin.attempt(searchPatients, { clinicId })).status).toBe(200);
    for (const call of [resetPersonPassword, removePerson])
      expect((await admin.attempt(call, { id: world.admin.user.id })).status).toBe(403);
  });
});

describe("a person's sign-in", () => {
  test('is reset by their only employer, which ends their sign-ins and lifts a lock-out', async () => {
    const { owner, nurse } = await addBusiness(world);
    const { email } = nurse.credentials;
    await Promise.all(
      Array.from({ length: 5 }, () => world.nobody.attempt(signIn, { email, password: 'forgotten' })),
    );
    await owner.call(resetPersonPassword, { id: nurse.user.id, password: FRESH });
    expect((await nurse.attempt(myDetails)).status).toBe(401);
    expect((await world.signIn(email, FRESH)).user.id).toBe(nurse.user.id);
  });

  test('is out of their hands once the person works elsewhere too, and a link copied earlier dies', async () => {
    const [{ owner, nurse, clinicId }, other] = [await addBusiness(world), await addClinic(world)];
    const { id } = nurse.user;
    const { link } = await owner.call(resetPersonPassword, { id });
    await world.admin.call(assignClinics, {
      userId: id,
      userType: 'nurse',
      clinicIds: [clinicId, other.clinicId],
    });
    expect(
      (await world.nobody.attempt(choosePassword, { token: tokenOf(link), password: FRESH })).status,
    ).toBe(419);
    expect((await owner.attempt(resetPersonPassword, { id, password: FRESH })).status).toBe(403);
    expect((await owner.call(resetPersonPassword, { id })).link).toBeNull();

    await owner.call(removePerson, { id });
    expect((await nurse.attempt(myDetails)).status).toBe(401);
    expect((await nurse.signIn()).user.clinics).toMatchObject([{ id: other.clinicId }]);
    await world.admin.call(removePerson, { id });
    expect((await world.nobody.attempt(signIn, nurse.credentials)).body.code).toBe('no_workspace');
  });
});

test('an export has every matching row, and a name that looks like a formula stays text', async () => {
  const { owner, clinicId } = await addBusiness(world);
  for (let n = 10; n < 22; n++)
    await world.admin.call(addPerson, {
      ...identity({ firstName: `=A${n}` }),
      userType: 'basic',
      clinicIds: [clinicId],
    });
  const rows = parse(await owner.call(peopleCsv, { userType: 'basic', dir: 'desc' }), {
    columns: true,
    bom: true,
  });
  expect(rows).toHaveLength(12);
  expect(rows[0]).toMatchObject({ 'First name': "'=A21", Roles: 'Front desk', Clinics: 'Marsh Manly' });
});

test('the last super admin stays, even when two remove each other at once', async () => {
  expect((await world.admin.attempt(removePerson, { id: world.admin.user.id })).body.code).toBe(
    'last_super_admin',
  );
  const second = await addMember(world, 'superAdmin');
  const answers = await Promise.all([
    second.attempt(removePerson, { id: world.admin.user.id }),
    world.admin.attempt(removePerson, { id: second.user.id }),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
});
