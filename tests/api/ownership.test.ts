import { describe, expect, test } from 'vitest';
import { createLevel, deleteLevel } from '#shared/account-levels/contract.ts';
import {
  contactManager,
  createManager,
  deleteManager,
  getMyManager,
  listContacts,
  restoreManager,
} from '#shared/account-managers/contract.ts';
import {
  answerRequest,
  endAssociation,
  listMyAssociations,
  requestAssociation,
} from '#shared/associations/contract.ts';
import { auditCsv, listAudit } from '#shared/audit/contract.ts';
import { myDetails } from '#shared/auth/contract.ts';
import { getBankAccount, saveBankAccount } from '#shared/banking/contract.ts';
import { getCart } from '#shared/cart/contract.ts';
import { getShopProduct } from '#shared/shop/contract.ts';
import {
  closeClinic,
  createBasicClinic,
  getClinic,
  reopenClinic,
  saveOpeningHours,
  transferClinic,
  updateClinic,
} from '#shared/clinics/contract.ts';
import {
  addEmrDoctors,
  assignDirector,
  getOversight,
  setDoctorRoles,
  setOversight,
} from '#shared/doctors/contract.ts';
import { choosePassword } from '#shared/links/contract.ts';
import {
  assignOwner,
  closeOrganization,
  createPractice,
  getOrganization,
  updateOrganization,
} from '#shared/organizations/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import { addPerson } from '#shared/people/contract.ts';
import {
  addBusiness,
  addClinic,
  addMember,
  addPatient,
  addProduct,
  addStockedPractice,
  identity,
  placeOrder,
} from '../support/builders.ts';
import { mailTo, tokenOf } from '../support/links.ts';
import { CLINIC, PASSWORD, useWorld } from '../support/world.ts';

const BANK = { accountName: 'Tidewater', bankCode: '062-000', accountNumber: '1234 5678' };
const world = useWorld();
const statusOf = async (client, call, input) => (await client.attempt(call, input)).status;
const editClinic = async (client, id, changes) =>
  client.attempt(updateClinic, { ...(await client.call(getClinic, { id })), ...changes });

test("a franchise reaches a clinic only between its owner's consent and either side's goodbye, and never its money", async () => {
  const [{ owner: franchise }, { owner, clinicId }] = [
    await addBusiness(world, 'franchise'),
    await addBusiness(world),
  ];
  await franchise.call(requestAssociation, { email: owner.user.email });
  expect(await statusOf(franchise, searchPatients, { clinicId })).toBe(404);

  const [{ id }] = (await owner.call(listMyAssociations)).requests;
  await owner.call(answerRequest, { id, clinicId });
  expect(await statusOf(franchise, searchPatients, { clinicId })).toBe(200);
  for (const [call, input] of [
    [saveBankAccount, { ...BANK, clinicId }],
    [closeClinic, { id: clinicId }],
    [addPerson, { ...identity(), userType: 'clinic', clinicIds: [clinicId] }],
    [updateOrganization, { id: owner.user.organizations[0]['_id'], version: 1, name: 'Ours now' }],
  ])
    expect(await statusOf(franchise, call, input)).toBe(403);

  await owner.call(endAssociation, { clinicId });
  expect(await statusOf(franchise, searchPatients, { clinicId })).toBe(404);
});

test.each([true, false])(
  'a transferred clinic takes its records, and its staff if asked (%s), but not its bank account',
  async (keepsStaff) => {
    const [seller, buyer] = [await addBusiness(world), await addBusiness(world)];
    const { clinicId, nurse } = seller;
    const patientId = await addPatient(seller);
    await seller.owner.call(saveBankAccount, { ...BANK, clinicId });
    await world.admin.call(transferClinic, { clinicId, organizationId: buyer.organizationId, keepsStaff });

    expect(await statusOf(seller.owner, searchPatients, { clinicId })).toBe(404);
    expect((await buyer.owner.call(searchPatients, { clinicId })).items).toMatchObject([{ id: patientId }]);
    expect(await buyer.owner.call(getBankAccount, { clinicId })).toEqual({ account: null });
    expect(await statusOf(nurse, myDetails)).toBe(401);
    const signedIn = await nurse.signIn().then(
      ({ user }) => user.organizations[0]['_id'],
      () => 'nowhere',
    );
    expect(signedIn).toBe(keepsStaff ? buyer.organizationId : 'nowhere');
  },
);

test.each(['doctorClinic', 'dermaSpecialist'])(
  'a %s is added with their business and clinic, and can be given a second',
  async (userType) => {
    const person = identity();
    const { id, link } = await world.admin.call(createPractice, { ...person, userType, clinic: CLINIC });
    await world.nobody.call(choosePassword, { token: tokenOf(link), password: PASSWORD });
    const holder = await world.signIn(person.email);
    expect(holder.user).toMatchObject({
      userType,
      organizations: [{ name: 'Marsh Manly' }],
      clinics: [{ name: 'Marsh Manly' }],
    });
    await addClinic(world, {
      name: 'Second',
      organizationId: holder.user.organizations[0]['_id'],
      accountHolderId: id,
    });
    expect((await holder.call(myDetails)).clinics.map(({ name }) => name)).toEqual(['Marsh Manly', 'Second']);
    const { doctors } = await holder.call(getOversight, { clinicId: holder.user.clinics[0].id });
    expect(doctors.map((doctor) => doctor.id)).toEqual(userType === 'doctorClinic' ? [id] : []);
  },
);

describe('a clinic', () => {
  test('closes only once it holds no stock, and can then be read by its owner but not changed', async () => {
    const stocked = await addStockedPractice(world);
    expect((await world.admin.attempt(closeClinic, { id: stocked.clinicId })).body.code).toBe('holds_stock');
    await stocked.give({ A1: 100_000 });
    const { clinicId, organizationId, nurse } = stocked;
    const owner = await addMember(world, 'orgOwner', { organizationId });
    expect((await world.admin.attempt(closeOrganization, { id: organizationId })).body.code).toBe(
      'has_clinics',
    );
    await owner.call(closeClinic, { id: clinicId });

    expect([
      await statusOf(nurse, searchPatients, { clinicId }),
      await statusOf(owner, searchPatients, { clinicId }),
    ]).toEqual([404, 200]);
    expect((await owner.attempt(saveOpeningHours, { clinicId, hours: [] })).body.code).toBe('clinic_closed');
    await owner.call(reopenClinic, { id: clinicId });
    expect(await statusOf(nurse, searchPatients, { clinicId })).toBe(200);
  });

  test('lets a nurse keep its details and hours, but not loosen its checks, nor its owner set its prices', async () => {
    const { owner, nurse, clinicId } = await addBusiness(world);
    const { id: accountLevelId } = await world.admin.call(createLevel, {
      name: 'Free',
      discountRate: 100_000,
    });
    expect((await editClinic(nurse, clinicId, { phone: '02 5550 0000' })).status).toBe(200);
    for (const change of [{ requiresWitness: false }, { state: 'VIC' }, { timeZone: 'Pacific/Honolulu' }])
      expect((await editClinic(nurse, clinicId, change)).status).toBe(403);
    expect((await editClinic(owner, clinicId, { accountLevelId })).status).toBe(403);
    expect((await editClinic(owner, clinicId, { doctorApprovalFlowEnabled: true })).status).toBe(200);

    const hours = [{ weekday: 6, opens: '09:00', closes: '13:00' }];
    expect(
      (await nurse.attempt(saveOpeningHours, { clinicId, hours: [{ ...hours[0], closes: '08:00' }] })).body
        .fields,
    ).toHaveProperty(['hours.0.closes']);
    await nurse.call(saveOpeningHours, { clinicId, hours });
    expect(await owner.call(getClinic, { id: clinicId })).toMatchObject({
      hours,
      phone: '02 5550 0000',
      requiresWitness: true,
      doctorApprovalFlowEnabled: true,
    });
  });

  test('added by name is completed by its account holder, and cannot order before that', async () => {
    const { organizationId } = await addClinic(world);
    const holder = identity();
    const { id: clinicId, accountHolder } = await world.admin.call(createBasicClinic, {
      organizationId,
      name: 'Reef',
      state: 'QLD',
      accountHolder: holder,
    });
    await world.nobody.call(choosePassword, { token: tokenOf(accountHolder.link), password: PASSWORD });
    const clinic = await world.signIn(holder.email);
    expect(clinic.user).toMatchObject({
      isProfileCompleted: false,
      hasBankAccount: false,
      clinics: [{ timeZone: 'Australia/Brisbane' }],
    });
    await expect(placeOrder({ nurse: clinic, clinicId }, { [await addProduct(world)]: 1 })).rejects.toThrow(
      'no delivery address',
    );

    await editClinic(clinic, clinicId, CLINIC);
    expect(
      (await clinic.attempt(saveBankAccount, { ...BANK, clinicId, bankCode: '12' })).body.fields,
    ).toEqual({ bankCode: 'A BSB has 6 digits.' });
    expect(await clinic.call(saveBankAccount, { ...BANK, clinicId })).toEqual({
      accountName: 'Tidewater',
      ending: '678',
    });
    expect(await clinic.call(myDetails)).toMatchObject({ isProfileCompleted: true, hasBankAccount: true });
    expect(
      JSON.stringify(await world.database.read.selectFrom('bankAccounts').selectAll().execute()),
    ).not.toContain('12345678');

    await clinic.call(saveBankAccount, { ...BANK, clinicId, accountNumber: '99999' });
    expect((await mailTo(world, holder.email))[0].body).toContain('to the one ending in 999');
  });

  test("on an account level pays that level's price, in the shop and on the order", async () => {
    const practice = await addBusiness(world);
    const { clinicId, nurse } = practice;
    const [level, id] = [
      await world.admin.call(createLevel, { name: 'Partner', discountRate: 7500 }),
      await addProduct(world, { price: 10_035 }),
    ];
    await editClinic(world.admin, clinicId, { accountLevelId: level.id });
    // 7.5% of $100.35 is $7.52625, so $7.53 comes off. Two packs are $185.64, with $18.56 of GST.
    expect(await nurse.call(getShopProduct, { id, clinicId })).toMatchObject({
      price: 10_035,
      clinicPrice: 9282,
    });
    expect((await placeOrder(practice, { [id]: 2 })).total).toBe(20_420);
    expect((await world.admin.attempt(deleteLevel, level)).body.code).toBe('in_use');
  });
});

test('a duty opens a clinic to a doctor until the last one ends, and a clinic has one overseer', async () => {
  const { clinicId: home, organizationId } = await addClinic(world);
  const { clinicId } = await addClinic(world, { organizationId });
  const [doctor, relief] = [
    await addMember(world, 'doctor', { clinicIds: [home] }),
    await addMember(world, 'doctor', { clinicIds: [clinicId] }),
  ];
  const [doctorId, { admin }] = [doctor.user.id, world];
  expect((await admin.attempt(assignDirector, { doctorId, clinicIds: [clinicId] })).body.code).toBe(
    'not_qualified',
  );

  await admin.call(setDoctorRoles, { doctorId, isEmrDoctor: true });
  await admin.call(addEmrDoctors, { clinicId, userIds: [doctorId] });
  await admin.call(setOversight, { clinicId, doctorId });
  await admin.call(setOversight, { clinicId, doctorId: relief.user.id });
  expect((await admin.call(getOversight, { clinicId })).overseer.id).toBe(relief.user.id);
  expect(await statusOf(doctor, getCart, { clinicId })).toBe(200);

  await admin.call(setDoctorRoles, { doctorId, isEmrDoctor: false });
  await admin.call(setOversight, { clinicId, doctorId: null });
  expect([
    await statusOf(doctor, getCart, { clinicId }),
    await statusOf(relief, getCart, { clinicId }),
  ]).toEqual([404, 200]);
});

test('a new owner takes the place of the old, and only the network switches analytics', async () => {
  const { owner, nurse, organizationId: id } = await addBusiness(world);
  expect(await statusOf(owner, updateOrganization, { id, version: 1, isAnalyticsEnabled: false })).toBe(403);
  await world.admin.call(updateOrganization, { id, version: 1, isAnalyticsEnabled: false });
  expect((await nurse.call(myDetails)).isAnalyticsEnabled).toBe(false);

  await world.admin.call(assignOwner, { id, userId: nurse.user.id });
  expect(await statusOf(owner, myDetails)).toBe(401);
  expect((await world.admin.call(getOrganization, { id })).owner.id).toBe(nurse.user.id);
});

test('an account manager is written to, logged, deleted and restored', async () => {
  const { nurse, organizationId } = await addBusiness(world);
  const manager = await world.admin.call(createManager, { name: 'Mae Tran', email: 'mae@clinic.test' });
  await world.admin.call(updateOrganization, {
    id: organizationId,
    version: 1,
    accountManagerId: manager.id,
  });
  await nurse.call(contactManager, { subject: 'Late order', message: 'Where is it?' });
  expect(await mailTo(world, 'mae@clinic.test')).toMatchObject([
    { subject: 'Nina Okoye of Tidewater business: Late order' },
  ]);

  await world.admin.call(deleteManager, manager);
  expect(await nurse.call(getMyManager)).toEqual({
    manager: null,
    network: { name: 'Marsh Medical Supply', email: 'accounts@clinic.test' },
  });
  expect((await world.admin.call(listContacts, { search: 'late' })).items).toMatchObject([
    { managerName: 'Mae Tran', message: 'Where is it?' },
  ]);
  await world.admin.call(restoreManager, manager);
  expect((await nurse.call(getMyManager)).manager.name).toBe('Mae Tran');
});

test("an owner searches and exports their own organisation's audit log, by their own days", async () => {
  const [ours, theirs] = [await addBusiness(world), await addBusiness(world)];
  await Promise.all([addPatient(ours), addPatient(theirs)]);
  const count = async (input) =>
    (await ours.owner.call(listAudit, { search: 'nina registered', ...input })).total;
  // It is 01:00 on 2 March in UTC, and still 1 March in Los Angeles.
  expect([
    await count(),
    await count({ from: '2026-03-02' }),
    await count({ from: '2026-03-02', timeZone: 'America/Los_Angeles' }),
  ]).toEqual([1, 1, 0]);

  const csv = String(await ours.owner.call(auditCsv));
  expect(csv).toContain(ours.nurse.user.email);
  expect(csv).not.toContain(theirs.nurse.user.email);
  expect((await ours.owner.call(listAudit)).items[0].summary).toBe('Exported the audit log');
});
