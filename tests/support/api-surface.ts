/** What an OpenAPI document promises, as one short line for each promise, so that two versions can be compared. */

import { readTypes, typesBeyond, typesOf, writeTypes } from './api-types.ts';

type Parameter = { name: string; schema: object; required: boolean; in: string };

const partsOf = (schema) => [
  schema,
  ...['anyOf', 'oneOf', 'allOf'].flatMap((key) => schema[key] ?? []).flatMap(partsOf),
];

/** Each field by its dotted path. One that only some branches of a union have, or require, is optional. */
function* fieldsOf(schemas, path = '') {
  const parts = schemas.flatMap(partsOf);
  const objects = parts.filter(({ properties }) => properties);
  for (const name of new Set<string>(objects.flatMap(({ properties }) => Object.keys(properties)))) {
    const versions = objects.flatMap(({ properties }) => properties[name] ?? []);
    const isRequired = objects.every(({ required }) => required?.includes(name));
    yield* describe(versions, path ? `${path}.${name}` : name, isRequired);
  }
  const members = parts.flatMap(({ prefixItems = [], items, additionalProperties }) => [
    ...prefixItems,
    items,
    additionalProperties,
  ]);
  const described = members.filter((member) => member instanceof Object);
  if (described.length > 0) yield* describe(described, `${path}[]`, false);
}

function* describe(schemas, path, isRequired) {
  const parts = schemas.flatMap(partsOf);
  const values = parts.flatMap((part) => part.enum ?? ('const' in part ? [part.const] : []));
  yield { path, isRequired, types: typesOf(parts), values: [...new Set(values.map(String))] };
  yield* fieldsOf(schemas, path);
}

const schemasIn = (content = {}) => Object.values(content).flatMap(({ schema }) => schema ?? []);

/** Its path, then `!` if it is required, then its types, then `=a|b` if it takes only those. */
const writeField = ({ path, isRequired, types, values }) =>
  `${path}${isRequired ? '!' : ''} ${writeTypes(types)}${values.length > 0 ? `=${values.join('|')}` : ''}`;

function readFields(lines): Map<string, { isRequired: boolean; types: object[]; values?: string[] }> {
  return new Map(
    lines.map((line) => {
      const [, path, mark, types, values] = /^([^!=]+)(!)? ([^ =]+)(?:=(.*))?$/s.exec(line);
      return [path, { isRequired: mark !== undefined, types: readTypes(types), values: values?.split('|') }];
    }),
  );
}

function surfaceOfCall({ parameters = [], requestBody, responses }) {
  // A caller never sends the name of a path's parameter.
  const inputs = [
    ...parameters.flatMap(({ name, schema, required, in: place }: Parameter, at: number) => [
      ...describe([schema], place === 'path' ? `path:${at}` : `${place}:${name}`, required),
    ]),
    ...fieldsOf(schemasIn(requestBody?.content)),
  ];
  const answers = Array.from(fieldsOf(schemasIn(responses[200].content)), ({ path, isRequired, types }) => ({
    path: path.replace(/^data\./, '.'),
    isRequired,
    // An answer's bounds and values may grow.
    types: types.map(({ type }) => ({ type })),
    values: [],
  }));
  return { takes: inputs.map(writeField), gives: answers.map(writeField) };
}

/** By `METHOD /path`. */
export function surfaceOf({ paths }) {
  const calls = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => [
      `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`,
      surfaceOfCall(operation),
    ]),
  );
  return Object.fromEntries(calls.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

function* breaksInAnswers(gave, gives) {
  for (const [path, { isRequired, types }] of gave) {
    const now = gives.get(path);
    if (!now) yield `no longer answers ${path}`;
    else if (isRequired && !now.isRequired) yield `may now leave out ${path}`;
    else for (const type of typesBeyond(types, now.types)) yield `may now answer ${path} as ${type}`;
  }
}

function* breaksInInputs(took, takes) {
  for (const [path, { types, values }] of took) {
    const now = takes.get(path);
    if (!now) yield `no longer takes ${path}`;
    else if (now.values && !values) yield `now limits ${path}`;
    else {
      for (const value of values ?? [])
        if (now.values?.includes(value) === false) yield `no longer takes ${path}=${value}`;
      for (const type of typesBeyond(now.types, types)) yield `no longer takes ${path} as any ${type}`;
    }
  }
  for (const [path, { isRequired }] of takes) {
    // What a new optional object requires is asked of no earlier caller.
    const isReached = !path.includes('.') || took.has(path.slice(0, path.lastIndexOf('.')));
    if (isRequired && isReached && !took.get(path)?.isRequired) yield `now requires ${path}`;
  }
}

function* breaksInCall(before, after) {
  yield* breaksInAnswers(readFields(before.gives), readFields(after.gives));
  yield* breaksInInputs(readFields(before.takes), readFields(after.takes));
}

/** What would break a caller that was written for `before`. */
export function breaksBetween(before, after) {
  return Object.entries(before).flatMap(([call, surface]) =>
    after[call]
      ? Array.from(breaksInCall(surface, after[call]), (words) => `${call} ${words}`)
      : [`${call} is gone`],
  );
}

/** One call a line, so that a change reads well in a diff. */
export function writeSurface(surface) {
  const lines = Object.entries(surface).map(
    ([call, parts]) => `${JSON.stringify(call)}:${JSON.stringify(parts)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
