import { expect, test } from 'vitest';
import { finishOpening } from '#shared/books/contract.ts';
import { saveDefaultRate } from '#shared/doctor-rates/contract.ts';
import { listFirstSteps, tickFirstStep } from '#shared/first-steps/contract.ts';
import { saveMailServer } from '#shared/mail/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import { createOrganization } from '#shared/organizations/contract.ts';
import { addPerson } from '#shared/people/contract.ts';
import { getTill } from '#shared/till/contract.ts';
import { addBusiness, addMember, addPatient, addProduct, identity, register } from '../support/builders.ts';
import { openMailbox } from '../support/mailbox.ts';
import { DAY } from '../support/treating.ts';
import { CLINIC, IS_POSTGRES, SETUP, World } from '../support/world.ts';

/** On PostgreSQL, backups are the operator's own. */
const BACKUPS = IS_POSTGRES ? [] : ['backups'];

const openSteps = async (client) =>
  (await client.call(listFirstSteps)).steps
    .filter(({ isDone, isTicked }) => !isDone && !isTicked)
    .map(({ name }) => name);

test("a network's checklist follows its records, and ends after 90 days", async () => {
  await using world = await (await new World().start()).setUp();
  await using mailbox = await openMailbox();
  const { admin } = world;
  const clinicId = admin.user.clinics[0].id;
  expect(await openSteps(admin)).toEqual([
    ...BACKUPS,
    ...'mail shop team prescriber wording patients drugBook till doctorRate payer'.split(' '),
  ]);

  await admin.call(saveMailServer, mailbox.settings);
  await addProduct(world);
  const nurse = await addMember(world, 'nurse', { clinicIds: [clinicId] });
  await register(world, nurse.user.id);
  await addPatient({ nurse, clinicId });
  await admin.call(finishOpening, { clinicId });
  await admin.call(saveDefaultRate, { amount: 4000 });
  expect(await openSteps(admin)).toEqual([...BACKUPS, 'prescriber', 'wording', 'till', 'payer']);
  expect(await nurse.call(listFirstSteps)).toEqual({ steps: [] });

  await register(world, (await addMember(world, 'doctor', { clinicIds: [clinicId] })).user.id);
  for (const name of ['wording', 'till', 'till']) await admin.call(tickFirstStep, { name, isTicked: true });
  expect(await openSteps(admin)).toEqual([...BACKUPS, 'payer']);
  await admin.call(tickFirstStep, { name: 'till', isTicked: false });
  expect(await openSteps(admin)).toEqual([...BACKUPS, 'till', 'payer']);

  world.wait(90 * DAY);
  expect(await (await world.signIn(SETUP.admin.email)).call(listFirstSteps)).toEqual({ steps: [] });
});

test("an owner's checklist is of their own business, and an admin is told of their invitation", async () => {
  await using world = await (await new World().start()).setUp();
  const [one, other] = [await addBusiness(world), await addBusiness(world)];
  await addPatient(other);
  await other.owner.call(tickFirstStep, { name: 'wording', isTicked: true });
  expect(await openSteps(one.owner)).toEqual(['prescriber', 'wording', 'patients', 'drugBook', 'till']);
  expect(await openSteps(other.owner)).toEqual(['prescriber', 'drugBook', 'till']);

  const { id: organizationId } = await world.admin.call(createOrganization, { name: 'Coral Skin' });
  const newcomer = await addMember(world, 'orgOwner', { organizationId });
  expect((await openSteps(newcomer)).slice(0, 2)).toEqual(['clinic', 'team']);

  await one.owner.call(addPerson, { ...identity(), userType: 'nurse', clinicIds: [one.clinicId] });
  expect((await world.admin.call(listTasks)).tasks).toContainEqual(
    expect.objectContaining({ title: '1 invitation to pass on', path: 'invitations' }),
  );
});

test('a sole doctor is asked for nothing that only a network needs, and names the business once', async () => {
  await using world = await new World().start();
  await world.setUp({
    ...SETUP,
    alsoTreats: true,
    isSinglePractice: true,
    organization: undefined,
    clinic: { ...CLINIC, requiresWitness: false },
  });
  const { admin } = world;
  expect(await openSteps(admin)).toEqual([
    ...BACKUPS,
    ...'mail prescriber wording patients drugBook till'.split(' '),
  ]);
  expect(admin.user.isShopOpen).toBe(false);
  expect(await admin.call(getTill, { clinicId: admin.user.clinics[0].id })).toMatchObject({
    sellerName: 'Marsh Medical Supply',
    taxNumber: '51 824 753 556',
  });
});
