import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { EXPORTED, NOT_EXPORTED } from '#server/features/exports/organization-tables.ts';
import { runWaitingExports } from '#server/features/exports/runner.ts';
import { saveBankAccount } from '#shared/banking/contract.ts';
import { saveExport, startOrganizationExport } from '#shared/exports/contract.ts';
import { ACCOUNT, rowsOf } from '../support/billing.ts';
import { addMember, addPatient } from '../support/builders.ts';
import { addFile, addTreatingPractice } from '../support/treating.ts';
import { PASSWORD, useWorld } from '../support/world.ts';

const world = useWorld();

test("every table with a clinic's or an organisation's rows is exported, or is left out on purpose", async () => {
  const decided = new Set([...EXPORTED.map(({ table }) => table), ...NOT_EXPORTED]);
  const owned = (await world.database.read.introspection.getTables())
    .filter(({ columns }) => columns.some(({ name }) => /^(clinic|organization)_id$/.test(name)))
    .map(({ name }) => name.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase()));
  expect(owned).toContain('drugEntries');
  expect(owned.filter((table) => !decided.has(table))).toEqual([]);
});

test("an owner's export has every row and file of theirs, no secret, and nothing of another's", async () => {
  const [ours, theirs] = [await addTreatingPractice(world), await addTreatingPractice(world)];
  const { organizationId, clinicId, nurse } = ours;
  const owner = await addMember(world, 'orgOwner', { organizationId });
  await owner.call(saveBankAccount, { clinicId, ...ACCOUNT, password: PASSWORD });
  const patientId = await addPatient(ours, { lastName: '=1+1' });
  const { id: fileId } = await addFile(nurse, patientId);
  const theirPatientId = await addPatient(theirs, { lastName: 'Theirs' });
  const { id: theirFileId } = await addFile(theirs.nurse, theirPatientId);
  await world.database.transact(async (tx) => {
    const event = { clinicId, patientId, byName: 'Nina', createdAt: world.now };
    const events = Array.from({ length: 2100 }, () => ({
      ...event,
      id: crypto.randomUUID(),
      summary: 'One of many',
    }));
    await tx.insertInto('patientEvents').values(events).execute();
  });

  const { id: lostId } = await addFile(nurse, patientId);
  await world.server.services.files.remove(lostId);

  const job = await owner.call(startOrganizationExport, { id: organizationId });
  await runWaitingExports(world.server.services);
  const zip = unzipSync(await owner.call(saveExport, job));

  expect(rowsOf(zip['data/patients.csv']).find(({ id }) => id === patientId).lastName).toBe("'=1+1");
  const many = rowsOf(zip['data/patientEvents.csv']).filter(({ summary }) => summary === 'One of many');
  expect(new Set(many.map(({ id }) => id).filter((id) => id.length === 36)).size).toBe(2100);
  expect(rowsOf(zip['data/drugEntries.csv'])[0]).toMatchObject({ kind: 'received', quantity: '300000' });
  expect(rowsOf(zip['data/consentQuestions.csv']).length).toBeGreaterThan(0);
  expect(Buffer.from(zip[`files/${fileId}.pdf`]).toString()).toContain('%PDF');
  expect(Buffer.from(zip['Missing files.txt']).toString()).toBe(`${lostId} certificate.pdf\n`);

  const everything = Object.entries(zip)
    .map(([name, bytes]) => name + Buffer.from(bytes).toString())
    .join('');
  const { passwordHash } = await world.database.read
    .selectFrom('users')
    .selectAll()
    .where('id', '=', nurse.user.id)
    .executeTakeFirst();
  const { encryptedNumbers } = await world.database.read
    .selectFrom('bankAccounts')
    .selectAll()
    .executeTakeFirst();
  const foreign = [
    theirs.clinicId,
    theirs.organizationId,
    theirs.nurse.user.email,
    theirPatientId,
    theirFileId,
  ];
  expect([passwordHash, encryptedNumbers, ...foreign].filter((value) => everything.includes(value))).toEqual(
    [],
  );
});
