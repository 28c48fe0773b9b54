/** Spoils a valid input one field at a time. The same seed gives the same inputs. */
import * as fc from 'fast-check';
import { z } from 'zod';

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
