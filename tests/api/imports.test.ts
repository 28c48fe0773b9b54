import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { getProduct, listProducts } from '#shared/catalogue/contract.ts';
import { listCategories } from '#shared/categories/contract.ts';
import { exportSheet, previewImport, runImport, uploadSheet } from '#shared/imports/contract.ts';
import { createAdjustment, getAdjustment } from '#shared/price-adjustments/contract.ts';
import { addPractice, addProduct, addSupplier, placeOrder, TOXIN } from '../support/builders.ts';
import { pdf, photo, sheet } from '../support/files.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
let supplierId;
beforeAll(async () => {
  supplierId = await addSupplier(world, { name: 'Lumière' });
});

async function open(content, kind = 'catalogue') {
  const { id: fileId } = await world.admin.call(uploadSheet, {}, { file: sheet(content) });
  return {
    preview: (answers) => world.admin.call(previewImport, { fileId, kind, ...answers }),
    run: async (answers) => {
      const { body } = await world.admin.attempt(runImport, { fileId, kind, ...answers });
      return body.data ?? body.msg;
    },
  };
}

const find = async (search) =>
  Promise.all(
    (await world.admin.call(listProducts, { search })).items.map(({ id }) =>
      world.admin.call(getProduct, { id }),
    ),
  );

describe('reading a file', () => {
  const rows = (code, delimiter, price) =>
    [
      ['Price list – March'],
      [],
      [' SKU ', 'PRODUCT_NAME', 'Vendor', 'Type', 'Unit Price ($)', 'Notes'],
      [],
      [code, `"Crème ""€"" ${code}; 5,0"`, 'lumiere', 'SKINCARE', price, 'x'],
      ['', '', '', '', '', ''],
    ]
      .map((cells) => cells.join(delimiter))
      .join('\r\n');

  test.each([
    ['UTF-8 with a BOM', '00101', (text) => `\ufeff${text}`, ',', '"$1,234.50"'],
    [
      'Windows-1252 with semicolons and a decimal comma',
      '00102',
      (text) => iconv.encode(text, 'windows-1252'),
      ';',
      '1.234,50',
    ],
    [
      "Excel's Unicode text",
      '00103',
      (text) => iconv.encode(text, 'utf16-le', { addBOM: true }),
      '\t',
      '1234.5',
    ],
    ['big-endian UTF-16 with no BOM', '00104', (text) => iconv.encode(text, 'utf16-be'), ',', '1234.50'],
    ['a separator hint', '00105', (text) => `sep=;\r\n${text}`, ';', 'AUD 1 234,5'],
  ])('%s, under a title and with loose headings', async (_, code, encode, delimiter, price) => {
    const file = await open(encode(rows(code, delimiter, price)));
    expect((await file.preview()).changes).toMatchObject([{ row: 5, action: 'added' }]);
    expect([await file.run(), await file.run()]).toEqual([
      { added: 1, changed: 0, unchanged: 0 },
      { added: 0, changed: 0, unchanged: 1 },
    ]);
    expect(await find(code)).toMatchObject([
      { code, name: `Crème "€" ${code}; 5,0`, price: 123_450, type: 'skincare', supplierId },
    ]);
  });

  test('a doubtful amount or date is asked about, whatever the other rows suggest', async () => {
    const head =
      'Name;Supplier;Type;Price;On promotion;Promotion ends\nDoubt;Lumière;Skincare;1,200;yes;04/05/2027';
    const file = await open(head);
    expect((await file.preview()).questions).toEqual([
      { about: 'decimalMark', row: 2, column: 'Price', value: '1,200' },
      { about: 'dateOrder', row: 2, column: 'Promotion ends', value: '04/05/2027' },
    ]);
    expect(await file.run({ dateOrder: 'dayFirst' })).toContain(
      'Row 2, Price: "1,200" can be read in two ways.',
    );
    await file.run({ decimalMark: 'comma', dateOrder: 'monthFirst' });
    expect(await find('doubt')).toMatchObject([{ price: 120, promotedUntil: '2027-04-05' }]);

    const mixed = await open(`${head}
Other;Lumière;Skincare;12,5;yes;05/31/2027`);
    expect((await mixed.preview()).questions).toHaveLength(2);
    await mixed.run({ decimalMark: 'point', dateOrder: 'dayFirst' });
    expect(await find('other')).toContainEqual(
      expect.objectContaining({ price: 1250, promotedUntil: '2027-05-31' }),
    );
    expect(await find('doubt')).toMatchObject([{ price: 120_000, promotedUntil: '2027-05-04' }]);
  });

  test('a workbook is read from its right sheet, with typed cells, and a formula error is reported', async () => {
    const table = [
      ['Code', 'Name', 'Supplier', 'Type', 'Price', 'Promoted', 'Promotion ends'],
      [
        9_300_001_234_567,
        'Booked',
        'Lumière',
        'Other medicines',
        19.9 * 3,
        true,
        { value: new Date('2027-03-04'), type: Date, format: 'mm/dd/yyyy' },
      ],
    ];
    const bytes = await writeExcelFile([
      { sheet: 'Cover', data: [['Our list']] },
      { sheet: 'Goods', data: table },
    ]).toBuffer();
    const file = await open(bytes);
    expect(await file.preview()).toMatchObject({
      sheets: ['Cover', 'Goods'],
      sheet: 'Goods',
      questions: [],
      added: 1,
    });
    await file.run();
    expect(await find('booked')).toMatchObject([
      { code: '9300001234567', price: 5970, type: 'medicine', promotedUntil: '2027-03-04' },
    ]);

    const parts = unzipSync(bytes);
    const path = 'xl/worksheets/sheet2.xml';
    parts[path] = strToU8(
      strFromU8(parts[path]).replace(
        /<c r="E2".*?<\/c>/,
        '<c r="E2" t="e"><f>VLOOKUP(A2,X:Y,2,0)</f><v>#N/A</v></c>',
      ),
    );
    expect((await (await open(zipSync(parts))).preview()).problems).toEqual([
      { row: 2, column: 'Price', message: expect.stringContaining('#N/A') },
    ]);
  });

  test('a percentage and a padded code are read as Excel shows them', async () => {
    const number = (value, format) => ({ value, type: Number, format });
    const table = [
      ['Code', 'Name', 'Supplier', 'Type', 'Price', 'Strength', 'Unit', 'Pack size'],
      [
        number(123, '00000'),
        'Numbing',
        'Lumière',
        'Medicine',
        number(1234.5, '"$"#,##0.00'),
        number(0.025, '0.0%'),
        'mL',
        5,
      ],
    ];
    await (await open(await writeExcelFile(table).toBuffer())).run();
    expect(await find('numbing')).toMatchObject([
      { code: '00123', price: 123_450, drugBook: { strength: '2.5%' } },
    ]);
  });

  test('unknown headings are mapped by hand, and a price with tax is never taken for one without', async () => {
    const file = await open(
      'Artikel,Supplier,Type,Price (inc GST),Netto\nMapped,Lumière,Consumable,11.00,10.00',
    );
    expect((await file.preview()).columns.map(({ holds }) => holds)).toEqual([
      null,
      'supplier',
      'type',
      null,
      null,
    ]);
    expect(await file.run({ mapping: ['name', 'supplier', 'type', 'price', 'price'] })).toContain(
      'Netto: Another column holds the same thing.',
    );
    await file.run({ mapping: ['name', 'supplier', 'type', null, 'price'] });
    expect(await find('mapped')).toMatchObject([{ price: 1000 }]);
  });

  test('what is no table gets a clear refusal', async () => {
    const oldExcel = sheet(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 1, 2));
    for (const file of [photo(), pdf(), oldExcel, sheet('')])
      expect((await world.admin.attempt(uploadSheet, {}, { file })).body.fields).toHaveProperty('file');
    expect(await (await open(zipSync({ 'word/document.xml': strToU8('<a/>') }))).run()).toContain(
      'not an xlsx workbook',
    );
    expect(await (await open('Name,Price\nA,1\n"B,2\nC,3')).run()).toContain(
      'Row 3 has a quotation mark that is never closed.',
    );
    expect(await (await open('Name,Price\n')).run()).toContain('no rows below its headings');
    expect(await (await open(`Name,Price\n${'A,1\n'.repeat(200_001)}`)).run()).toContain(
      'more than 200,000 rows',
    );
  });
});

describe('the catalogue', () => {
  test('every problem names its row and column, and one is enough to import nothing', async () => {
    const file = await open(
      [
        'Code,Name,Supplier,Type,Price,Brand,Strength',
        'F1,Faulty good,Lumière,Consumable,1.00,Unborn,',
        'F2,Faulty a,Nobody,Consumable,1.00,,',
        'F3,Faulty b,Lumière,Gadget,1.00,,',
        'F4,Faulty c,Lumière,Consumable,-5,,',
        'f1,Faulty d,Lumière,Consumable,1.00,,',
        '9.30E+12,Faulty e,Lumière,Consumable,1.00,,',
        'F7,Faulty f,Lumière,Consumable,1.00,,5 mg',
        'F8,Faulty g,Lumière,Consumable,12,50,,x',
      ].join('\n'),
    );
    expect((await file.preview()).problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '3 Supplier',
      '4 Type',
      '5 Price',
      '6 Code',
      '7 Code',
      '8 Counted in',
      '9 ',
    ]);
    expect(await file.run()).toBe(
      'Nothing was imported. Row 3, Supplier: There is no supplier called Nobody. Add it first. The preview lists 6 more problems.',
    );
    expect(await find('faulty')).toEqual([]);
  });

  test('a refusal that only saving can find undoes the rows before it', async () => {
    const id = await addProduct(world, { name: 'Held', code: 'HELD', drugBook: TOXIN });
    await placeOrder(await addPractice(world), { [id]: 1 });
    const file = await open(
      'Code,Name,Supplier,Type,Price,Strength\nU1,Undone,Lumière,Consumable,1,\nHELD,,,,,50 units',
    );
    expect(await file.run()).toMatch(/^Nothing was imported\. Row 3, Strength: Clinics have ordered this/);
    expect(await find('undone')).toEqual([]);
  });

  test('no row leaves a medicine out of the drug book, or changes its rules for another product', async () => {
    const head = 'Code,Name,Supplier,Type,Price,Strength,Unit,Pack size,Prescription only\n';
    const outcomeOf = async (rows) => (await open(head + rows)).run();
    expect(await outcomeOf('S1,Shared,Lumière,Toxin,1,,,,')).toContain(
      'Row 2, Strength: A new toxin belongs in the drug book.',
    );
    expect(
      await outcomeOf(
        'S1,Shared,Lumière,Toxin,1,100 U,units,100,\nS2,Shared,Lumière,Toxin,2,100 U,units,200,',
      ),
    ).toMatchObject({ added: 2 });
    expect(await outcomeOf('S1,,,,,,,,Yes\nS2,,,,,,,,No')).toContain(
      'Row 3, Prescription only: Row 2 has the same name and strength',
    );

    await addSupplier(world, { name: 'Lax' });
    expect(await outcomeOf('S3,Shared,Lax,Toxin,1,100 U,units,100,No')).toContain(
      'Row 2, Prescription only: The drug book already has Shared',
    );
    await (
      await open('Code,Name,Variant,Supplier,Type,Price\nV1,Two,S,Lax,Medicine,1\nV2,Two,L,Lax,Medicine,2')
    ).run();
    expect(await outcomeOf('V1,,,,,1%,mL,1,')).toContain('give a row for each of its variants');
  });

  test('rows become variants, brands and nested categories, and an empty cell changes nothing', async () => {
    const file = await open(
      [
        'Name,Variant,Supplier,Type,Price,Stock,Brand,Categories,Strength,Unit,Pack size',
        'Sized,1 mL,Lumière,Filler,100,4,Newbrand,Face > Lips | Offers,20 mg/mL,ml,1',
        'Sized,2 mL,Lumière,Filler,180,,NEWBRAND,,20 mg/mL,mL,2',
      ].join('\n'),
    );
    expect((await file.preview()).alsoAdded).toEqual(['Newbrand', 'Face > Lips', 'Offers']);
    await file.run();
    expect(await (await open('Name,Variant,Price,Stock,Category\nSized,2 mL,175,,lips')).run()).toMatchObject(
      { changed: 1 },
    );
    expect(await find('sized')).toMatchObject([
      {
        brand: { name: 'Newbrand' },
        categories: [{ name: 'Lips' }],
        variants: [
          { price: 10_000, stock: 4, drugBook: { packQuantity: 1000, isPrescriptionOnly: true } },
          { price: 17_500, stock: null, drugBook: { packQuantity: 2000 } },
        ],
      },
    ]);
    expect((await world.admin.call(listCategories)).items.map(({ path }) => path)).toEqual([
      'Face',
      'Face > Lips',
      'Offers',
    ]);
    expect(await (await open('Name,Variant,Description\nSized,1 mL,One\nSized,2 mL,Two')).run()).toContain(
      'Row 3, Description: Variants share this, and row 2 gives another value.',
    );
  });

  test.each(['csv', 'xlsx'])(
    'an export as %s imports again with no change, formulas and zeros included',
    async (format) => {
      const part = await addProduct(world, {
        supplierId,
        name: '=1+1',
        code: `007${format}`,
        description: '-first\n"second", @third',
      });
      await addProduct(world, {
        supplierId,
        name: `Bundled ${format}`,
        contents: [{ id: part }],
        isPromoted: true,
        promotedUntil: '2027-02-03',
      });
      for (const kind of ['catalogue', 'prices']) {
        const bytes = await world.admin.call(exportSheet, { kind, format });
        expect(
          format === 'csv'
            ? bytes.includes(",'=1+1,")
            : !strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']).includes('<f>'),
        ).toBe(true);
        const { total } = await world.admin.call(listProducts, { withVariants: true });
        expect(await (await open(bytes, kind)).preview()).toMatchObject({
          problems: [],
          questions: [],
          changes: [],
          unchanged: total,
        });
      }
    },
  );
});

test("a price list sets list prices and an adjustment's, and adds no product", async () => {
  const id = await addProduct(world, { code: 'P1', price: 1000 });
  const adjustment = await world.admin.call(createAdjustment, {
    name: 'Gold deal',
    clinics: world.admin.user.clinics,
    products: [],
  });
  expect(await (await open('Code,Price\nP1,11\nP9,12', 'prices')).run()).toContain(
    'Row 3, Code: The catalogue has no such product.',
  );

  const file = await open('Code,Adjustment,New price\np1,,11\nP1,gold deal,9.5', 'prices');
  expect([await file.run(), await file.run()]).toEqual([
    { added: 1, changed: 1, unchanged: 0 },
    { added: 0, changed: 0, unchanged: 2 },
  ]);
  expect((await world.admin.call(getAdjustment, adjustment)).products).toMatchObject([
    { id, price: 950, listPrice: 1100 },
  ]);
  expect(String(await world.admin.call(exportSheet, { kind: 'prices' }))).toContain(
    'P1,Relaxa 100,,Tern Pharma,Gold deal,9.5\r\n',
  );
});

test("a supplier's own list is given its supplier, and one that the file names is offered for adding", async () => {
  const own = await open('SKU,Product,Type,Price\nOWN-1,Own Balm,Skincare,18.00');
  expect((await own.preview()).problems).toMatchObject([{ message: 'A new product needs a supplier.' }]);
  expect(await own.run({ supplierId })).toMatchObject({ added: 1 });
  expect(await find('Own Balm')).toMatchObject([{ supplierName: 'Lumière', price: 1800 }]);
  const again = await open('SKU,Price\nOWN-1,19.00');
  await again.run({ supplierId: await addSupplier(world, { name: 'Gannet' }) });
  expect(await find('Own Balm')).toMatchObject([{ supplierName: 'Lumière', price: 1900 }]);

  const mixed = await open(
    'Product,Vendor,Type,Price\nOne,Tern,Skincare,1\nTwo,tern,Skincare,2\nThree,LUMIERE,Skincare,3',
  );
  expect((await mixed.preview({ supplierId })).unknownSuppliers).toEqual(['Tern']);
});
