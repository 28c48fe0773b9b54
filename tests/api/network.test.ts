import { describe, expect, test } from 'vitest';
import { createClinic, getClinic, listClinics, updateClinic } from '#shared/clinics/contract.ts';
import { getOrganization, listOrganizations, updateOrganization } from '#shared/organizations/contract.ts';
import { registerPatient, searchPatients } from '#shared/patients/contract.ts';
import { listStars, starPage, unstarPage } from '#shared/stars/contract.ts';
import { addClinic, addPatient, addPractice } from '../support/builders.ts';
import { CLINIC, useWorld } from '../support/world.ts';

const world = useWorld();

describe('organisations and clinics', () => {
  test('are added, found and changed', async () => {
    const { admin } = world;
    const { clinicId, organizationId } = await addClinic(world, {
      name: 'Côte Bleue',
      suburb: 'Noosa',
      state: 'QLD',
    });
    await admin.call(
      { ...createClinic, path: '/api/v1/organization/clinic/create' },
      { ...CLINIC, name: 'Second', organizationId },
    );
    await admin.call(updateOrganization, { id: organizationId, version: 1, name: 'Émeraude' });

    expect(await admin.call(getOrganization, { id: organizationId })).toMatchObject({
      id: organizationId,
      name: 'Émeraude',
      clinicCount: 2,
      version: 2,
    });
    expect((await admin.call(listOrganizations, { search: 'emer' })).items).toMatchObject([
      { id: organizationId },
    ]);
    expect((await admin.call(listClinics, { search: 'cote noosa' })).items).toMatchObject([
      { id: clinicId, organizationName: 'Émeraude' },
    ]);

    const clinic = await admin.call(getClinic, { id: clinicId });
    expect((await admin.attempt(updateClinic, { ...clinic, postcode: 'ABC' })).body.fields).toEqual({
      postcode: 'Enter one such as 2000.',
    });
    expect(
      (await admin.attempt(updateClinic, { ...clinic, timeZone: 'Mars/Olympus' })).body.fields,
    ).toHaveProperty('timeZone');
    await admin.call(updateClinic, { ...clinic, requiresWitness: false });
    expect(await admin.call(getClinic, { id: clinicId })).toMatchObject({
      requiresWitness: false,
      version: 2,
    });
  });

  test('of two edits from one version, one is saved and the other is told', async () => {
    const { organizationId: id } = await addClinic(world);
    const answers = await Promise.all(
      ['Left', 'Right'].map((name) => world.admin.attempt(updateOrganization, { id, version: 1, name })),
    );
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await world.admin.call(getOrganization, { id })).name).toBe(
      answers[0].status === 200 ? 'Left' : 'Right',
    );
  });

  test('25 rows with tied sort values page through by 10, each once', async () => {
    const { organizationId, clinicId } = await addClinic(world, { state: 'ACT' });
    for (let n = 1; n < 25; n++) await addClinic(world, { organizationId, state: n < 3 ? 'WA' : 'NSW' });
    const pages = await Promise.all(
      [1, 2, 3].map((page) =>
        world.admin.call(listClinics, { organizationId, sort: 'state', dir: 'desc', page }),
      ),
    );
    const rows = pages.flatMap((page) => page.items);
    expect(pages.map(({ items, total, limit }) => [items.length, total, limit])).toEqual([
      [10, 25, 10],
      [10, 25, 10],
      [5, 25, 10],
    ]);
    expect(new Set(rows.map(({ id }) => id)).size).toBe(25);
    expect([rows[0].state, rows[2].state, rows[24].id]).toEqual(['WA', 'NSW', clinicId]);
  });
});

describe('patients', () => {
  test('are found whatever the accents, case and apostrophe, and % finds nobody', async () => {
    const practice = await addPractice(world);
    const zoe = await addPatient(practice, { phone: '0491 570 006' });
    const irina = await addPatient(practice, { firstName: 'Ирина', lastName: 'Тест' });
    const find = async (search) =>
      (await practice.nurse.call(searchPatients, { clinicId: practice.clinicId, search })).items;

    expect(await find('zoe o’testa ')).toMatchObject([{ id: zoe, birthDate: '1990-01-01' }]);
    expect(await find('ирина')).toMatchObject([{ id: irina }]);
    expect(await find('0491570')).toMatchObject([{ id: zoe }]);
    for (const search of ['%', '_', "' or 1=1 --", '\\']) expect(await find(search)).toEqual([]);
  });

  test('are not registered twice, unless a phone number tells them apart', async () => {
    const practice = await addPractice(world);
    await addPatient(practice);
    await expect(addPatient(practice, { firstName: 'ZOE' })).rejects.toThrow('is already a patient here');
    await addPatient(practice, { phone: '(02) 5550-1234' });
    expect(
      (await practice.nurse.call(searchPatients, { clinicId: practice.clinicId, search: '(02) 5550-1234' }))
        .total,
    ).toBe(1);
  });

  test('cannot be born tomorrow, or on a day that does not exist', async () => {
    const { nurse, clinicId } = await addPractice(world);
    for (const birthDate of ['2026-03-03', '1990-02-30', '0019-01-01']) {
      expect(
        (await nurse.attempt(registerPatient, { clinicId, firstName: 'A', lastName: 'B', birthDate })).body
          .fields,
      ).toHaveProperty('birthDate');
    }
  });
});

describe('starred pages', () => {
  test("are each person's own, at most ten, and only pages of the app", async () => {
    const { nurse } = await addPractice(world);
    for (let n = 1; n <= 10; n++)
      await nurse.call(starPage, { path: `/nurse/orders?page=${n}`, title: `Orders ${n}` });
    expect(await nurse.attempt(starPage, { path: '/nurse/shop', title: 'Shop' })).toMatchObject({
      status: 409,
      body: { code: 'too_many' },
    });
    expect((await nurse.attempt(starPage, { path: '//example.test', title: 'Away' })).status).toBe(400);

    await nurse.call(unstarPage, { path: '/nurse/orders?page=3' });
    expect((await nurse.call(listStars)).pages).toHaveLength(9);
    expect((await world.admin.call(listStars)).pages).toEqual([]);
  });
});
