/**
 * Both walls, for every declared call. A new call fails here until it has an example, and then shows
 * in `docs/access.md`. After a meant change of access, run vitest with `-u` and read that file's diff.
 */
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Role } from '#shared/access/roles.ts';
import { routesOf } from '#shared/api/call.ts';
import { declaredCalls } from '#shared/api/calls.ts';
import { encodeRequest } from '#shared/api/request.ts';
import { webmBytes } from '../../support/evidence.ts';
import { pdf, photo, sheet } from '../../support/files.ts';
import { openMailbox } from '../../support/mailbox.ts';
import { useWorld } from '../../support/world.ts';
import { ONLY_ACCOUNTING_IDS } from './accounting-examples.ts';
import { ONLY_CARD_IDS } from './card-examples.ts';
import { ONLY_CONTENT_IDS } from './content-examples.ts';
import { exampleOf } from './examples.ts';
import { buildFixture } from './fixture.ts';
import { extremes, spoiled, withValue } from './malformed.ts';
import { ONLY_MESSAGE_IDS } from './message-examples.ts';
import { ONLY_INTEGRATION_IDS } from './integration-examples.ts';
import { ONLY_CLINICAL_IDS } from './patient-examples.ts';
import { ONLY_CATALOGUE_IDS } from './shop-examples.ts';
import { ONLY_TILL_IDS } from './till-examples.ts';

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;
const MARKS = { 200: '✓', 401: '·', 403: '·', 404: '–', 419: '·' };
const NETWORK = ['Super admin', 'Admin+', 'Admin'];
/** Its one rightful caller set this world up. */
const SPENT = 'setUp';
/** These take only ids of the network's own records, which no organisation has a counterpart of. */
const ONLY_NETWORK_IDS =
  `acceptAgreement closeOrganization contactsCsv decideApplication deleteLevel deleteManager
  getApplication getManager listContacts listOrganizations organizationsCsv
  renewOnboardingLink resendMessage restoreManager saveComplianceSettings saveSignInStep submitOnboarding updateLevel updateManager`.split(
    /\s+/,
  );
const SAMPLES = { sheet: () => sheet('Code,Price'), pdf, video: () => new File([webmBytes()], 'room.webm') };

const world = useWorld();
let [mailbox, shared, callers, strangers] = [];

beforeAll(async () => {
  mailbox = await openMailbox();
  ({ shared, callers, strangers } = await buildFixture(world, mailbox.settings));
}, 300_000);
afterAll(() => mailbox[Symbol.asyncDispose]());

function inputOf(declared, me, route = {}) {
  const example = exampleOf(declared, declaredCalls);
  if (!example) throw new Error(`${declared.name} needs an example in examples.ts.`);
  return example({ world, shared, me, own: me.tenant, preset: route.preset ?? {} });
}

/** Makes a real call whose transactions all run to their end and then roll back, so that each finds the same records. */
async function rehearse(client, call, input, rewrite) {
  const { transact } = world.database;
  const undone = (work) =>
    transact(async (tx) =>
      Promise.reject(Object.assign(new Error('Rehearsed'), { outcome: [await work(tx)] })),
    ).catch((error) => (error.outcome ? error.outcome[0] : Promise.reject(error)));
  // An upload's file is stored in a transaction of its own, which the next one needs.
  if (!call.upload) world.database.transact = undone;
  try {
    const answer = await client.attempt(call, input, {
      file: call.upload && (SAMPLES[call.upload] ?? photo)(),
      rewrite,
    });
    if (answer.body instanceof ReadableStream) await answer.body.cancel();
    return answer;
  } finally {
    world.database.transact = transact;
  }
}

const statuses = new Map();

/** With the two who have no role: a kiosk at the nurse's clinic, and a stranger. */
const everyone = () => ({ ...callers, Kiosk: callers.Nurse.tenant.kiosk, Nobody: world.nobody });

/** The status that each caller, and nobody, gets from a call's example. */
async function statusesOf(declared) {
  if (!statuses.has(declared)) {
    const row = {};
    for (const [label, client] of Object.entries(everyone())) {
      const { status, body } = await rehearse(
        client,
        declared.call,
        await inputOf(declared, callers[label] ?? callers.Nurse),
      );
      if (!MARKS[status])
        throw new Error(`${declared.name} answered ${label} with ${status}: ${JSON.stringify(body)}`);
      row[label] = status;
    }
    statuses.set(declared, row);
  }
  return statuses.get(declared);
}

const tenants = () => Object.entries(callers).filter(([label]) => !NETWORK.includes(label));
const cases = declaredCalls.map((declared) => [declared.name, declared]);

describe('every call against every role and no role', () => {
  test('finds each example by a name that only one call has', () => {
    expect(new Set(cases.map(([name]) => name)).size).toBe(cases.length);
  });

  test('has someone in every role', () => {
    expect(new Set(Object.values(callers).map(({ user }) => user.userType))).toEqual(new Set(Role.options));
  });

  test.each(cases)('%s works for someone, at each of its addresses', async (name, declared) => {
    const rightful = Object.entries(await statusesOf(declared)).find(([, status]) => status === 200)?.[0];
    expect(rightful === undefined).toBe(name === SPENT);
    for (const route of routesOf(declared.call).slice(1)) {
      const client = callers[rightful];
      const { status, body } = await rehearse(
        client,
        { ...declared.call, ...route },
        await inputOf(declared, client, route),
      );
      expect(status, `${route.path}: ${JSON.stringify(body)}`).toBe(200);
    }
  });

  test("a kiosk's credential opens its own calls, and nothing else that a stranger cannot", async () => {
    const opened = [];
    for (const declared of declaredCalls) {
      const row = await statusesOf(declared);
      if (row.Kiosk === 200 && row.Nobody !== 200) opened.push(declared.name);
    }
    expect(opened.toSorted((one, other) => one.localeCompare(other))).toEqual([
      'confirmBirthDate',
      'confirmContact',
      'getKioskTurn',
      'leaveKiosk',
      'signOnKiosk',
    ]);
  });

  test('matches the committed access table', async () => {
    const labels = Object.keys(everyone());
    const lines = [
      '# Access table',
      '',
      'What each role is answered when it makes each call about its own clinic or organisation. The API tests make every one of these calls, and fail if an answer differs from this page.',
      '',
      "✓ is allowed, · is refused, and – is not found, because the record is beyond that role's reach or the role has none.",
      '',
      'Admin, Doctor, Nurse and Front desk hold what a new one starts with. Admin+ and Nurse+ hold all that can be granted. A call about a person is made about a colleague: everyone may also read their own permissions and duties, and keep their own credentials. `register` is made without an invitation, `setUp` after set-up, `decideApproval` to approve, `setOrderStatus` to cancel, and `endScript` to decline. Doctor and Doctor clinic are registered, and Doctor oversees the clinic.',
    ];
    for (const [feature, calls] of Map.groupBy(declaredCalls, (declared) => declared.feature)) {
      lines.push(
        '',
        `## ${feature}`,
        '',
        `| Call | ${labels.join(' | ')} |`,
        `|---|${':-:|'.repeat(labels.length)}`,
      );
      for (const declared of calls.toSorted((one, other) => one.name.localeCompare(other.name, 'en'))) {
        const row = await statusesOf(declared);
        lines.push(`| \`${declared.name}\` | ${labels.map((label) => MARKS[row[label]]).join(' | ')} |`);
      }
    }
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../../../docs/access.md');
  });
});

/** The dotted path of every field that a call's schema declares as an id. */
function declaredIds(schema, path = []) {
  if (schema.format === 'uuid') return [path.join('.')];
  const parts = [...Object.entries(schema.properties ?? {}), ...(schema.items ? [['0', schema.items]] : [])];
  return [
    ...parts.flatMap(([key, part]) => declaredIds(part, [...path, key])),
    ...(schema.anyOf ?? []).flatMap((part) => declaredIds(part, path)),
  ];
}

/** Every value that holds an id, by its dotted path. */
function givenIds(value, path = []) {
  if (typeof value === 'string')
    return UUID.test(value) && !value.includes('@') ? [[path.join('.'), value]] : [];
  return Object.entries(value ?? {}).flatMap(([key, part]) => givenIds(part, [...path, key]));
}

describe("every id, swapped for another organisation's real one", () => {
  const idsOf = ({ call }) => declaredIds(z.toJSONSchema(call.input, { io: 'input' }));
  const takesIds = cases.filter(
    ([name, declared]) => idsOf(declared).length > 0 || name === 'removeClinicPhoto',
  );

  test.each(takesIds)('%s answers 404 to each tenant for whom its own id works', async (name, declared) => {
    const given = givenIds(await inputOf(declared, callers.Owner)).map(([path]) => path);
    expect(given, 'The example must give every id').toEqual(expect.arrayContaining(idsOf(declared)));

    const row = await statusesOf(declared);
    let swaps = 0;
    for (const [label, client] of tenants()) {
      const [own, theirs] = [
        await inputOf(declared, client),
        await inputOf(declared, strangers[client.tenant.kind]),
      ];
      const foreign = new Map(givenIds(theirs));
      // An id that both tenants give is the network's, such as a product's.
      const paths = givenIds(own).flatMap(([path, id]) => (foreign.get(path) === id ? [] : [path]));
      // All at once too: where ids must belong together, one foreign id would be refused with no wall at all.
      for (const swapped of paths.length > 1
        ? [...paths.map((path) => [path]), paths]
        : paths.map((path) => [path])) {
        const input = swapped.reduce((soFar, path) => withValue(soFar, path, foreign.get(path)), own);
        const { status } = await rehearse(client, declared.call, input);
        expect(
          row[label] === 200 ? [404] : [403, 404],
          `${label} with a foreign ${swapped.join(' and ')}`,
        ).toContain(status);
        swaps += 1;
      }
    }
    expect(swaps === 0).toBe(
      [
        ...ONLY_NETWORK_IDS,
        ...ONLY_CATALOGUE_IDS,
        ...ONLY_CLINICAL_IDS,
        ...ONLY_CARD_IDS,
        ...ONLY_MESSAGE_IDS,
        ...ONLY_CONTENT_IDS,
        ...ONLY_INTEGRATION_IDS,
        ...ONLY_TILL_IDS,
        ...ONLY_ACCOUNTING_IDS,
      ].includes(name),
    );
  });
});

test("no tenant's list or export, with no filter at all, holds anything of another's", async () => {
  const foreign = Object.values(strangers).flatMap(({ user, tenant }) => [
    user.id,
    user.email,
    tenant.nurse.user.email,
    tenant.organizationId,
    tenant.clinicId,
    tenant.order.number,
    tenant.roleId,
    tenant.recallId,
    tenant.outgoingId,
    tenant.batch.batchId,
    tenant.invitationId,
    tenant.care.treated.id,
    tenant.care.treated.patientId,
    tenant.care.requestId,
    tenant.spareKioskId,
    tenant.order.invoice.number,
    tenant.billing.draft.id,
    tenant.billing.report.id,
    tenant.care.requests.pending.id,
  ]);
  const unfiltered = declaredCalls.filter(
    ({ call }) => ['query', 'download'].includes(call.kind) && call.input.safeParse({}).success,
  );
  const seenBy = async (client) => {
    let everything = '';
    for (const { call } of unfiltered) {
      const { body } = await rehearse(client, call, { limit: 200 });
      everything += Buffer.isBuffer(body) ? body : JSON.stringify(body);
    }
    return foreign.filter((value) => everything.includes(value));
  };
  expect(await seenBy(callers['Super admin'])).toEqual(foreign);
  for (const [label, client] of tenants()) expect(await seenBy(client), label).toEqual([]);
});

const SPOILED_A_CALL = Number(process.env.VIRIDIAN_FUZZ ?? 8);
const spoiledStatuses = new Set();

test.each(cases)(
  '%s refuses malformed, oversized and deeply nested input, or copes with it',
  async (_, declared) => {
    const { call } = declared;
    const [rightful = 'Super admin'] =
      Object.entries(await statusesOf(declared)).find(([, status]) => status === 200) ?? [];
    const valid = await inputOf(declared, callers[rightful] ?? callers.Nurse);
    const faults = [];
    for (const { path, value } of await spoiled(
      call,
      valid,
      SPOILED_A_CALL,
      declaredCalls.indexOf(declared),
    )) {
      const input = withValue(valid, path, value);
      // An address this long is cut off by Node before any code of ours runs.
      if (encodeRequest(call, input).url.length > 16_000) continue;
      const { status } = await rehearse(everyone()[rightful], call, input);
      spoiledStatuses.add(status);
      if (status >= 500) faults.push(`${path} = ${JSON.stringify(value)?.slice(0, 60)}`);
    }
    for (const { what, input, rewrite, expected } of extremes(call, valid)) {
      const { status } = await rehearse(everyone()[rightful], call, input, rewrite);
      if (expected ? status !== expected : status >= 500) faults.push(`${what}: ${status}`);
    }
    expect(faults).toEqual([]);
  },
);

test('some of that malformed input was refused, some was too large, and some reached a handler', () => {
  expect([...spoiledStatuses]).toEqual(expect.arrayContaining([200, 400, 404, 413]));
});
