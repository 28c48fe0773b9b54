import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { registerCsv, registerPdf, reverseEntry } from '#shared/drugbook/contract.ts';
import { addPatient, addPractice, addStockedPractice, TOXIN } from '../support/builders.ts';
import { pdfPages, pdfText } from '../support/pdf.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
const rowsOf = (bytes) => parse(bytes, { bom: true, columns: true });

test("the PDF keeps every name and a long note's last line, and heads and numbers every sheet", async () => {
  const practice = await addStockedPractice(world);
  const note = Array.from({ length: 200 }, (_, n) => `Line ${n + 1} of the note`).join('\n');
  const names = [
    ['Nguyễn', 'Thử'],
    ['Тест', 'Иванова'],
    ['测试', '王'],
    ['민준', '김'],
    ['محمد', 'علي'],
    ['ก', 'Lee'],
  ];
  let last;
  for (const [firstName, lastName] of names) {
    [last] = await practice.give(
      { A1: 1000 },
      { patientId: await addPatient(practice, { firstName, lastName }), note: last ? '' : note },
    );
  }

  const pages = pdfPages(await practice.nurse.call(registerPdf, { clinicId: practice.clinicId }));
  expect(pages.length).toBeGreaterThan(3);
  for (const [index, page] of pages.entries()) {
    for (const expected of [
      'Drug book of Marsh Manly',
      'Relaxa 100',
      '100 units a vial',
      'Patient or supplier',
      `Page ${index + 1} of ${pages.length}`,
      last.hash,
    ]) {
      expect(page).toContain(expected);
    }
  }
  for (const expected of [
    'Nguyễn Thử',
    'Тест Иванова',
    '测试 王',
    '민준 김',
    'علي',
    '[U+E01] Lee',
    'Line 200 of the note',
    'Balance carried forward 94 units',
  ]) {
    expect(pages.join('')).toContain(expected);
  }
});

test('a range brings its balance forward, marks reversals and shows both times of a late entry', async () => {
  const { nurse, clinicId, productId, give } = await addStockedPractice(world);
  await give({ A1: 10_000 });
  world.now = '2026-04-10T02:00:00.000Z';
  const [late] = await give({ A1: 5000 }, { occurredAt: '2026-03-30T01:00:00Z' });
  await nurse.call(reverseEntry, { clinicId, entryId: late.id, reason: 'Entered twice' });

  const custom = { method: 'POST', path: '/api/v1/drug_entries/export-custom-pdf' };
  const text = pdfText(
    await nurse.call(custom, { clinicId, productId, from: '2026-04-01', to: '2026-04-30' }),
  );
  for (const expected of [
    'Balance brought forward 90 units',
    '30 Mar 2026, 12:00',
    'Recorded 10 Apr 2026',
    'Reversed by entry 4',
    'Entered twice',
  ]) {
    expect(text).toContain(expected);
  }
  expect(text).not.toContain('Tern Pharma');
});

test('in the CSV a formula stays text, a negative number stays a number, and thirds of 0.3 reach 0', async () => {
  const practice = await addStockedPractice(world, { drugBook: { ...TOXIN, unit: 'mL', packQuantity: 300 } });
  const patientId = await addPatient(practice, { firstName: '=1+1', lastName: 'O"Neil, Jr' });
  for (const note of ['-2+3', '@cmd\nsecond line', 'plain'])
    await practice.give({ A1: 100 }, { patientId, note });

  const bytes = await practice.nurse.call(registerCsv, { clinicId: practice.clinicId });
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsOf(bytes).slice(1)).toMatchObject([
    {
      Patient: `'=1+1 O"Neil, Jr`,
      Quantity: '-0.1',
      Balance: '0.2',
      Note: "'-2+3",
      Happened: '2026-03-02 12:00',
    },
    { Balance: '0.1', Note: "'@cmd\nsecond line" },
    { Balance: '0', Note: 'plain' },
  ]);
});

test("on 31 March the default range starts on 28 February, and a clinic's name stays a harmless file name", async () => {
  const { nurse, clinicId } = await addPractice(world, { name: '../"Côte"; 测试' });
  world.now = '2026-03-31T01:00:00.000Z';
  const { headers } = await nurse.attempt(registerCsv, { clinicId });
  expect(decodeURIComponent(headers.get('content-disposition').split("UTF-8''")[1])).toBe(
    'Drug book Côte 测试 2026-02-28 to 2026-03-31.csv',
  );
  expect(pdfText(await nurse.call(registerPdf, { clinicId }))).toContain('No entries');
  expect(
    (await nurse.attempt(registerPdf, { clinicId, from: '2026-04-02', to: '2026-04-01' })).body.fields,
  ).toHaveProperty('from');
});
