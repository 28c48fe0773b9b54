import { describe, expect, test } from 'vitest';
import { getInstallation, health, setUp } from '#shared/installation/contract.ts';
import { getSettings, saveSettings } from '#shared/settings/contract.ts';
import { SETUP, useWorld, World } from '../support/world.ts';

describe('an empty server', () => {
  test('is set up once, and only with its own code', async () => {
    await using world = await new World().start();
    const { setupCode } = world.server;
    expect(await world.nobody.call(health)).toMatchObject({ product: 'viridian' });
    expect(await world.nobody.call(getInstallation)).toEqual({
      isSetUp: false,
      region: 'AU',
      name: '',
      acceptsApplications: true,
      demo: null,
    });
    expect((await world.nobody.attempt(setUp, { ...SETUP, setupCode: 'a guess' })).status).toBe(419);

    const rivals = ['one@clinic.test', 'two@clinic.test'].map((email) => ({
      ...SETUP,
      setupCode,
      admin: { ...SETUP.admin, email },
    }));
    const answers = await Promise.all(rivals.map((input) => world.nobody.attempt(setUp, input)));
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 419]);
    expect(await world.database.read.selectFrom('users').select('id').execute()).toHaveLength(1);

    await world.stop();
    await world.start();
    expect(world.server.setupCode).toBeNull();
    expect(await world.nobody.call(getInstallation)).toMatchObject({ isSetUp: true, demo: null });
  });

  test('names every bad field, and keeps the code for another try', async () => {
    await using world = await new World().start();
    const { status, body } = await world.nobody.attempt(setUp, {
      ...SETUP,
      setupCode: world.server.setupCode,
      admin: { ...SETUP.admin, confirmPassword: 'Something-Else-1!' },
      seller: { ...SETUP.seller, taxNumber: '51824753557' },
      organization: { name: '  ' },
      clinic: { ...SETUP.clinic, state: 'CA' },
    });
    expect(status).toBe(400);
    expect(body.fields).toEqual({
      'admin.confirmPassword': "Password doesn't match. Please try again.",
      'seller.taxNumber': 'This is not a valid ABN. Check its 11 digits.',
      'organization.name': 'This is required.',
      'clinic.state': 'Choose one of the states (Australia).',
    });
    expect(body.msg).toContain('Seller tax number: This is not a valid ABN.');

    await world.setUp();
    expect(world.admin.user).toMatchObject({ userType: 'superAdmin', clinics: [{ name: 'Marsh Manly' }] });
  });

  test('never mixes the demo with real data, nor offers it to a network', async () => {
    await using world = await (await new World().start()).setUp();
    await world.stop();
    await expect(world.start({ isDemo: true })).rejects.toThrow('holds real data');
    await expect(world.start({ isDemo: true, host: 'clinic.invalid' })).rejects.toThrow(
      'only on this computer',
    );
  });
});

describe('settings', () => {
  const world = useWorld();

  test("the seller's details can be changed, but not from a stale form or to a wrong ABN", async () => {
    const before = await world.admin.call(getSettings);
    expect(before.seller.taxNumber).toBe('51 824 753 556');

    const wrong = await world.admin.attempt(saveSettings, {
      ...before,
      seller: { ...before.seller, taxNumber: '123' },
    });
    expect(wrong).toMatchObject({
      status: 400,
      body: { fields: { 'seller.taxNumber': expect.any(String) } },
    });

    await world.admin.call(saveSettings, { ...before, seller: { ...before.seller, name: 'Marsh & Co' } });
    expect(await world.admin.attempt(saveSettings, before)).toMatchObject({
      status: 409,
      body: { code: 'stale' },
    });
    expect((await world.admin.call(getSettings)).seller.name).toBe('Marsh & Co');
  });
});
