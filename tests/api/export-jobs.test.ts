import { globSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { closeClinic } from '#shared/clinics/contract.ts';
import { decideCheck } from '#shared/compliance/contract.ts';
import { saveCredential } from '#shared/credentials/contract.ts';
import {
  cancelExport,
  getExport,
  saveExport,
  startInspectionPack,
  startRegisterExport,
  startRegistersExport,
} from '#shared/exports/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { getPerson, updatePerson } from '#shared/people/contract.ts';
import { savePermissions } from '#shared/permissions/contract.ts';
import { removeOldExports, runWaitingExports } from '#server/features/exports/runner.ts';
import { refuse } from '#server/refusal.ts';
import { addClinic, addMember, addStockedPractice } from '../support/builders.ts';
import { beginCheck, IN_MAY } from '../support/checks.ts';
import { pdf } from '../support/files.ts';
import { pdfPages, pdfText } from '../support/pdf.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
const work = (stopping) => runWaitingExports(world.server.services, stopping);
const storedFilesOf = (id) => globSync(`files/*/*${id}`, { cwd: world.dataFolder });
const rowsOf = (bytes) => parse(Buffer.from(bytes), { bom: true, columns: true });

async function exported(client, call, input) {
  const { id } = await client.call(call, input);
  await work();
  return client.call(saveExport, { id });
}

/** Runs `meanwhile` once the export has reached its worker, and holds it there until it is told to stop. */
async function interrupted(meanwhile, stopping) {
  const { documents } = world.server.services;
  const { feed } = documents;
  documents.feed = (name, header, _, watch) =>
    feed(
      name,
      header,
      (async function* () {
        await meanwhile();
        await expect.poll(() => watch.signal.aborted, { timeout: 20_000 }).toBe(true);
        yield [];
      })(),
      watch,
    );
  await work(stopping).finally(() => Object.assign(documents, { feed }));
}

test('every sheet brings forward what the last carried, and has each of its entries once', async () => {
  const practice = await addStockedPractice(world);
  for (let dose = 0; dose < 40; dose++) await practice.give({ A1: 1000 }, { reference: `RX-${dose + 100}` });
  const pages = pdfPages(
    await exported(practice.nurse, startRegisterExport, { clinicId: practice.clinicId, format: 'pdf' }),
  );
  const balances = pages.map((page) =>
    ['brought', 'carried'].map((word) => Number(new RegExp(`${word} forward (\\d+) units`).exec(page)[1])),
  );
  expect(pages.length).toBeGreaterThan(2);
  expect(balances.map(([brought]) => brought)).toEqual([
    0,
    ...balances.slice(0, -1).map(([, carried]) => carried),
  ]);
  expect(balances.at(-1)[1]).toBe(60);
  expect(pages.join('').match(/RX-\d+/g)).toEqual(
    Array.from({ length: 40 }, (_, dose) => `RX-${dose + 100}`),
  );
});

test('an export that the file store refuses has failed, and says why', async () => {
  const { nurse, clinicId } = await addStockedPractice(world);
  const { id } = await nurse.call(startRegisterExport, { clinicId, format: 'csv' });
  const away = () => Promise.reject(refuse(500, 'files_unavailable', 'The store is away.'));
  await expect(
    runWaitingExports({ ...world.server.services, files: { write: away, remove: away } }),
  ).rejects.toThrow('away');
  expect(await nurse.call(getExport, { id })).toMatchObject({
    status: 'failed',
    problem: 'The store is away.',
  });
});

test('an export is for its asker alone, while they may still read the book, and is gone after a day', async () => {
  const { nurse, clinicId, organizationId } = await addStockedPractice(world);
  const { id } = await nurse.call(startRegisterExport, { clinicId, format: 'csv' });
  expect((await nurse.attempt(saveExport, { id })).body.code).toBe('not_ready');
  await work();
  expect(await nurse.call(getExport, { id })).toMatchObject({ status: 'ready', percentage: 100 });
  expect(rowsOf(await nurse.call(saveExport, { id }))).toMatchObject([{ Kind: 'Received' }]);
  expect((await world.admin.attempt(saveExport, { id })).status).toBe(404);
  await world.admin.call(savePermissions, { userId: nurse.user.id, organizationId, permissions: [] });
  expect((await nurse.attempt(saveExport, { id })).status).toBe(403);

  expect(storedFilesOf(id)).toHaveLength(1);
  world.wait(25 * 3_600_000);
  await removeOldExports(world.server.services);
  expect(storedFilesOf(id)).toEqual([]);
});

test('cancelling stops the worker and leaves no file', async () => {
  const { nurse, clinicId } = await addStockedPractice(world);
  const { id } = await nurse.call(startRegisterExport, { clinicId, format: 'pdf' });
  await interrupted(() => nurse.call(cancelExport, { id }));
  expect((await nurse.call(getExport, { id })).status).toBe('cancelled');
  expect(storedFilesOf(id)).toEqual([]);
});

test('an export outlives a server that stops, and one that dies', async () => {
  const { nurse, clinicId } = await addStockedPractice(world);
  const { id } = await nurse.call(startRegisterExport, { clinicId, format: 'pdf' });
  const status = async () => (await nurse.call(getExport, { id })).status;
  const stopping = new AbortController();
  await interrupted(() => stopping.abort(), stopping.signal);
  expect(await status()).toBe('waiting');

  await world.database.transact((tx) =>
    tx.updateTable('exports').set({ status: 'running' }).where('id', '=', id).execute(),
  );
  await work();
  expect(await status()).toBe('running');
  world.wait(60_000);
  await work();
  expect(pdfText(await nurse.call(saveExport, { id }))).toContain('Balance carried forward 100 units');
});

test("the super admin saves one zip of a month's registers, with namesakes and closed clinics", async () => {
  const [one, two] = [
    await addStockedPractice(world),
    await addStockedPractice(world, { batches: { B2: 2 } }),
  ];
  const closed = await addClinic(world, { name: '../Côte' });
  await world.admin.call(closeClinic, { id: closed.clinicId });
  const clinicIds = [one, two, closed].map(({ clinicId }) => clinicId);
  const zip = unzipSync(
    await exported(world.admin, startRegistersExport, { clinicIds, year: 2026, month: 3 }),
  );
  expect(
    Object.entries(zip).map(([name, bytes]) => [
      name,
      /carried forward \d+|No entries/.exec(pdfText(bytes))[0],
    ]),
  ).toEqual([
    ['Drug book Marsh Manly 2026-03-01 to 2026-03-31.pdf', 'carried forward 100'],
    ['Drug book Marsh Manly 2026-03-01 to 2026-03-31 (2).pdf', 'carried forward 200'],
    ['Drug book Côte 2026-03-01 to 2026-03-31.pdf', 'No entries'],
  ]);
});

test('an inspection pack has the register, stocktakes, compliance history and credentials of its range', async () => {
  const practice = await addStockedPractice(world);
  const { nurse, clinicId } = practice;
  const { id: documentId } = await world.admin.call(uploadDocument, {}, { file: pdf() });
  const registration = {
    kind: 'registration',
    name: 'Ahpra',
    number: 'NMW0001234567',
    expiresOn: '2026-05-31',
    documentId,
  };
  await world.admin.call(saveCredential, { ...registration, userId: nurse.user.id });
  world.now = IN_MAY;
  const check = await beginCheck(practice);
  await check.submit({ A1: 97_000 });
  await world.admin.call(decideCheck, { ...check.name, action: 'reject' });
  world.now = '2026-07-20T01:00:00.000Z';

  const zip = unzipSync(
    await exported(world.admin, startInspectionPack, { clinicId, from: '2026-04-01', to: '2026-05-31' }),
  );
  expect(Object.keys(zip)).toEqual([
    'Summary.pdf',
    'Drug book Marsh Manly 2026-04-01 to 2026-05-31.pdf',
    'Drug book Marsh Manly 2026-04-01 to 2026-05-31.csv',
    'Stocktakes.csv',
    'Compliance history.csv',
    'Staff credentials.csv',
    ...['Medicine fridge', 'Locked storage', 'Emergency kit', 'Sharps container'].map(
      (item) => `Compliance photos/2026-04/${item}.jpg`,
    ),
    'Credentials/Nina Okoye - Registration Ahpra.pdf',
  ]);
  expect(rowsOf(zip['Stocktakes.csv'])).toMatchObject([
    { 'In the book': '100', Counted: '97', Variance: '-3' },
  ]);
  expect(rowsOf(zip['Compliance history.csv'])).toMatchObject([
    { To: '2026-04-30', State: 'Rejected', 'Reason for rejection': 'NA' },
    { To: '2026-05-31', State: 'Not started, overdue' },
  ]);
  expect(rowsOf(zip['Staff credentials.csv'])).toMatchObject([
    { Person: 'Nina Okoye', Number: 'NMW0001234567', State: 'Expired' },
  ]);
  const summary = pdfText(zip['Summary.pdf']);
  for (const expected of [
    'Every hash and balance is right, through 2 entries.',
    '3 units short',
    'Reason: NA',
  ])
    expect(summary).toContain(expected);
});

test("a month's pack has that month's stocktake, done after it, and an admin needs Compliance for one", async () => {
  const practice = await addStockedPractice(world);
  world.now = IN_MAY;
  await (await beginCheck(practice)).submit({ A1: 90_000 });
  const april = { clinicId: practice.clinicId, from: '2026-04-01', to: '2026-04-30' };
  const zip = unzipSync(await exported(world.admin, startInspectionPack, april));
  expect(rowsOf(zip['Stocktakes.csv'])).toMatchObject([{ Variance: '-10' }]);

  const admin = await addMember(world, 'admin', { permissions: ['Drug', 'Staff'] });
  await world.admin.call(updatePerson, {
    ...(await world.admin.call(getPerson, { id: admin.user.id })),
    isMedicalPerson: true,
  });
  await admin.call(startRegisterExport, { ...april, format: 'csv' });
  expect((await admin.attempt(startInspectionPack, april)).status).toBe(403);
});
