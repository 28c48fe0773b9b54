import { describe, expect, test } from 'vitest';
import { handlers } from '#server/features/handlers.ts';
import { checkHandlers } from '#server/http/routes.ts';
import { createLevel, listLevels } from '#shared/account-levels/contract.ts';
import { routesOf } from '#shared/api/call.ts';
import { declaredCalls } from '#shared/api/calls.ts';
import { signIn } from '#shared/auth/contract.ts';
import { createProduct, listProducts } from '#shared/catalogue/contract.ts';
import { createMethod, listMethods } from '#shared/clinical-catalogue/contract.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { discardStock, listEntries, recordDose } from '#shared/drugbook/contract.ts';
import { createFamily, listFamilies } from '#shared/families/contract.ts';
import { checkOut, getOrder, listOrders } from '#shared/orders/contract.ts';
import { getOrganization } from '#shared/organizations/contract.ts';
import { registerPatient } from '#shared/patients/contract.ts';
import { createReportingCategory, listReportingCategories } from '#shared/reporting-categories/contract.ts';
import { createSupplier, listSuppliers } from '#shared/suppliers/contract.ts';
import { addNurse, addStockedPractice, addSupplier, TOXIN } from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();

describe('the contract', () => {
  test('the OpenAPI document has every call and alias, with its input, answer and access', async () => {
    const { paths, openapi } = await (await fetch(`${world.url}/api/openapi.json`)).json();
    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method} ${path}`),
    );
    const declared = declaredCalls
      .flatMap(({ call }) => routesOf(call))
      .map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)/g, '{$1}')}`);
    expect(openapi).toBe('3.1.0');
    expect(new Set(documented)).toEqual(new Set(declared));

    expect(paths['/api/v1/clinics/orders/{id}/receive'].post).toMatchObject({
      description: 'Access: Needs Shop.',
      parameters: [
        { name: 'id', in: 'path' },
        { name: 'Idempotency-Key', in: 'header', required: true },
      ],
      requestBody: { content: { 'application/json': { schema: { required: ['lines'] } } } },
      responses: { 200: { content: { 'application/json': { schema: { required: ['data'] } } } } },
    });
  });

  test('account levels, families, methods and reporting categories answer their id as `_id` too', async () => {
    for (const [create, list] of [
      [createLevel, listLevels],
      [createFamily, listFamilies],
      [createMethod, listMethods],
      [createReportingCategory, listReportingCategories],
    ]) {
      const { id } = await world.admin.call(create, { name: 'Twofold' });
      expect((await world.admin.call(list, { search: 'Twofold' })).items).toMatchObject([{ id, _id: id }]);
    }
  });

  test('the server refuses a call with no handler, two handlers, or no declared access', () => {
    const [first, ...rest] = handlers;
    expect(() => checkHandlers(declaredCalls, rest)).toThrow(/^The call \w+ needs one handler and has 0/);
    expect(() => checkHandlers(declaredCalls, [first, ...handlers])).toThrow('has 2');
    expect(() => checkHandlers(declaredCalls, [{ ...first, access: undefined }, ...rest])).toThrow(
      'declares no access',
    );
  });

  test('an alias answers as its call does, and an answer holds only what was declared', async () => {
    const { order, organizationId } = await addStockedPractice(world);
    const [{ id: supplierId }] = (await world.admin.call(listSuppliers)).items;
    const inputs = [
      [listSuppliers],
      [listOrders, { organizationId }],
      [listProducts, { supplierId }],
      [listClinics, { organizationId }],
      [getOrder, { id: order.id }],
      [getOrganization, { id: organizationId }],
    ];
    for (const [call, input] of inputs) {
      const [answer, ...aliased] = await Promise.all(
        routesOf(call)
          .filter(({ preset, path }) => !preset && !/:(role|brandId|categoryId)/.test(path))
          .map((route) => world.admin.call(route, input)),
      );
      expect(aliased.length).toBeGreaterThan(0);
      for (const each of aliased) expect(each).toEqual(answer);
      expect(JSON.stringify(answer)).not.toMatch(/searchText|accountManagerId/);
    }
  });
});

describe('bad input', () => {
  const post = (body, type = 'application/json') =>
    fetch(world.url + signIn.path, { method: 'POST', body, headers: { 'content-type': type } });

  test.each([
    ['broken JSON', () => post('{"email":'), 400, /^Body: /],
    ['an array', () => post('[]'), 400, /^Body: /],
    ['no body', () => post(''), 400, /^Body: /],
    ['too much', () => post(JSON.stringify({ email: 'x'.repeat(1_100_000) })), 413, /1 MB/],
    ['a form', () => post('email=x', 'text/plain'), 415, /^Content-Type: /],
    ['a broken path', () => fetch(`${world.url}/api/v1/clinics/orders/%E0%A4%A`), 400, /^URL: /],
    ['an unknown call', () => fetch(`${world.url}/api/v1/nothing`), 404, /no such call/],
  ])('%s gets a clear refusal', async (_, send, status, message) => {
    const answer = await send();
    expect([answer.status, (await answer.json()).msg]).toEqual([status, expect.stringMatching(message)]);
  });

  test('a list refuses a page of more than 200, or a sort that it does not have', async () => {
    expect(
      (await world.admin.attempt(listOrders, { limit: 201, sort: 'id; drop table orders' })).body.msg,
    ).toBe('Limit: Enter 200 or less. Sort: Choose one of: placedAt, total.');
  });

  test('each field of a valid call, spoilt in turn, is refused by name or taken, and never a fault', async () => {
    const practice = await addStockedPractice(world);
    const { clinicId, productId } = practice;
    const examples = [
      [createSupplier, { name: 'A', email: 'a@b.test', contactName: '', phone: '' }],
      [
        createProduct,
        {
          name: 'A',
          type: 'toxin',
          supplierId: await addSupplier(world),
          price: 1,
          stock: 1,
          minimumQuantity: 1,
          description: '',
          drugBook: TOXIN,
        },
      ],
      [registerPatient, { clinicId, firstName: 'A', lastName: 'B', birthDate: '2000-01-01' }],
      [recordDose, practice.doseOf({ A1: 1 }, { note: '', occurredAt: null })],
      [listEntries, { clinicId, productId, year: 2026, month: 3, page: 1, limit: 1 }],
      [listOrders, { search: 'a', status: 'placed' }],
    ];
    const spoilers = [
      null,
      true,
      -1,
      1.5,
      1e300,
      '',
      'nul \u0000',
      'half \uD800',
      'x'.repeat(11_000),
      '0000-00-00',
      '9999-12-31T23:59:59-23:00',
      [],
      [[]],
      { a: {} },
    ];

    let refused = 0;
    for (const [call, example] of examples) {
      for (const [field, value] of Object.keys(example).flatMap((name) =>
        spoilers.map((spoiler) => [name, spoiler]),
      )) {
        const { status, body } = await world.admin.attempt(call, { ...example, [field]: value });
        if (status === 200 || status === 409) continue;
        const named = Object.keys(body.fields ?? {}).map((path) => path.split('.')[0]);
        expect({ status, named, value }).toEqual({
          status: 400,
          named: expect.arrayContaining([field]),
          value,
        });
        refused += 1;
      }
    }
    expect(refused).toBeGreaterThan(300);
  });
});

describe('commands', () => {
  const auditOf = (clinicId) =>
    world.database.read
      .selectFrom('auditLog')
      .selectAll()
      .where('clinicId', '=', clinicId)
      .orderBy('id')
      .execute();

  test('each leaves one audit row, as does reading patients; a refusal and a repeat leave none', async () => {
    const { nurse, clinicId, productId, doseOf } = await addStockedPractice(world);
    await nurse.attempt(checkOut, { clinicId, expectedTotal: 0 });
    for (const _ of [1, 2]) await nurse.call(recordDose, doseOf({ A1: 1000 }), { key: 'repeated' });
    await nurse.call(listEntries, { clinicId, productId });

    const rows = await auditOf(clinicId);
    expect(rows.map(({ summary }) => summary.replace(/ORD-\d+/, 'ORD'))).toEqual([
      'Added the clinic Marsh Manly',
      `Added Nina Okoye (${nurse.user.email}) as Nurse`,
      'Changed a quantity in the cart',
      'Placed order ORD for $330.00',
      'Received a delivery of order ORD',
      'Registered a patient',
      'Recorded a dose (entry 2)',
      'Read the drug book',
    ]);
    expect(rows[6]).toMatchObject({
      actorId: nurse.user.id,
      actorName: 'Nina Okoye',
      at: world.now,
      action: 'POST /api/v1/drug_entries/create',
    });
  });

  test('a repeat is answered without its slow checks running again', async () => {
    const { nurse, clinicId, batchIds } = await addStockedPractice(world);
    const witness = (await addNurse(world, clinicId)).credentials;
    const input = { clinicId, batchId: batchIds.A1, quantity: 1000, reason: 'Dropped', witness };
    const first = await nurse.call(discardStock, input, { key: 'kept' });
    for (let guess = 0; guess < 5; guess++)
      await nurse.attempt(discardStock, { ...input, witness: { ...witness, password: 'wrong' } });

    expect((await nurse.attempt(discardStock, input)).status).toBe(429);
    expect(await nurse.call(discardStock, input, { key: 'kept' })).toEqual(first);
    expect((await world.nobody.attempt(signIn, witness)).status).toBe(200);
  });
});
