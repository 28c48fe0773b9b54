/** Spoils a valid input one field at a time. The same seed gives the same inputs. */
import * as fc from 'fast-check';
import { z } from 'zod';
import { encodeRequest } from '#shared/api/request.ts';
import { MAX_JSON_BYTES } from '#shared/constants.ts';

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ a: [inner] }), 1);

const WRONG_KINDS = [[[]], nested(1000), [null]];
const NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308];
const TEXTS = [
  '',
  ' ',
  'a\u0000b',
  "'; --",
  '%_\\',
  '__proto__',
  'constructor',
  '\u202e😀',
  '0000-01-01',
  '2026-02-30',
  '9999-12-31',
  '9999-12-31T23:59:59.999Z',
  '00000000-0000-0000-0000-000000000000',
  'x'.repeat(5000),
  'x'.repeat(1_100_000),
];

/** A value that passed here would send the server to some other machine or folder. */
const PLACE = /host|port|address|url|dsn|origin|folder/i;

export function withValue(input, path, value) {
  const copy = structuredClone(input);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return copy;
}

function fieldsOf(schema, value, path = []) {
  const parts = [
    ...Object.entries(schema.properties ?? {}),
    ...(schema.items ? [['0', schema.items]] : []),
  ].filter(() => typeof value === 'object' && value !== null);
  return [
    ...parts.flatMap(([key, part]) => [
      { path: [...path, key], part },
      ...fieldsOf(part, value[key], [...path, key]),
    ]),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((part) => fieldsOf(part, value, path)),
  ];
}

function valuesFor({ path, part }, present) {
  if (PLACE.test(path.at(-1)) || PLACE.test(Object.keys(Object(present)).join())) return WRONG_KINDS;
  const bounds = [part, ...(part.anyOf ?? [])].flatMap(({ minimum, maximum, maxLength }) => [
    minimum,
    maximum,
    maxLength && 'é'.repeat(maxLength),
  ]);
  const repeated = Array.isArray(present) ? [[], [...present, ...present], Array(5000).fill(present[0])] : [];
  const likely = /"(integer|number)"/.test(JSON.stringify(part)) ? NUMBERS : TEXTS;
  return [
    ...WRONG_KINDS,
    null,
    undefined,
    true,
    ...likely,
    ...repeated,
    ...bounds.filter((bound) => bound !== undefined),
  ];
}

export async function spoiled(call, valid, count, seed) {
  const fields = fieldsOf(z.toJSONSchema(call.input, { io: 'input' }), valid);
  if (fields.length === 0) return [];
  const changes = fc.constantFrom(...fields).chain((field) => {
    const present = field.path.reduce((part, key) => part?.[key], valid);
    return fc
      .constantFrom(...valuesFor(field, present))
      .map((value) => ({ path: field.path.join('.'), value }));
  });
  return fc.sample(changes, { numRuns: count, seed, unbiased: true });
}

/** Deeper than `JSON.stringify`, or any other recursion, can go. So it is sent as text, in place of a marker. */
const ABYSS = '{"a":['.repeat(10_000) + ']}'.repeat(10_000);
const MARKER = 'the abyss';

const withQuery = (added) => (sent) => ({
  ...sent,
  url: `${sent.url}${sent.url.includes('?') ? '&' : '?'}${added}`,
});
const withJson = (change) => (sent) => ({ ...sent, json: change(sent.json) });

/** Whether the schema lets nesting into this field, or itself overflows on it. */
function admitsNesting(call, valid, path) {
  try {
    return call.input.safeParse(withValue(valid, path, JSON.parse(ABYSS))).success;
  } catch {
    return true;
  }
}

/** What every call is sent, whatever the seed. With no `expected` status, anything but a 5xx will do. */
export function extremes(call, valid) {
  const inAddress = [
    { what: 'a long address', rewrite: withQuery(`more=${'x'.repeat(20_000)}`), expected: 431 },
    { what: 'a nested query', rewrite: withQuery(`more${'[a]'.repeat(3000)}=1`) },
  ].map((extreme) => ({ ...extreme, input: valid }));
  if (!encodeRequest(call, valid).body) return inAddress;

  const paths = fieldsOf(z.toJSONSchema(call.input, { io: 'input' }), valid).map(({ path }) =>
    path.join('.'),
  );
  const deepened = paths.filter(
    (path, index) => index === paths.length - 1 || admitsNesting(call, valid, path),
  );
  return [
    ...inAddress,
    {
      what: 'a long body',
      input: valid,
      rewrite: withJson((json) => json.padEnd(MAX_JSON_BYTES + 1)),
      expected: 413,
    },
    ...[...deepened, 'undeclared'].map((path) => ({
      what: `nesting in ${path}`,
      input: withValue(valid, path, MARKER),
      rewrite: withJson((json) => json.replace(JSON.stringify(MARKER), ABYSS)),
    })),
  ];
}
