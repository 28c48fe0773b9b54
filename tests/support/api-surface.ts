/** What an OpenAPI document promises, as one short line for each promise, so that two versions can be compared. */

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
  const members = parts.flatMap(({ items, additionalProperties }) => [items, additionalProperties]);
  const described = members.filter((member) => member instanceof Object);
  if (described.length > 0) yield* describe(described, `${path}[]`, false);
}

function* describe(schemas, path, isRequired) {
  const parts = schemas.flatMap(partsOf);
  const values = parts.flatMap((part) => part.enum ?? ('const' in part ? [part.const] : []));
  yield { path, isRequired, values: [...new Set(values.map(String))] };
  yield* fieldsOf(schemas, path);
}

const schemasIn = (content = {}) => Object.values(content).flatMap(({ schema }) => schema ?? []);

function surfaceOfCall({ parameters = [], requestBody, responses }) {
  // A caller never sends the name of a path's parameter.
  const inputs = [
    ...parameters.flatMap(({ name, schema, required, in: place }: Parameter, at: number) => [
      ...describe([schema], place === 'path' ? `path:${at}` : `${place}:${name}`, required),
    ]),
    ...fieldsOf(schemasIn(requestBody?.content)),
  ];
  const input = ({ path, isRequired, values }) =>
    `${path}${isRequired ? '!' : ''}${values.length > 0 ? `=${values.join('|')}` : ''}`;
  const answers = Array.from(fieldsOf(schemasIn(responses[200].content)), ({ path }) =>
    path.replace(/^data\./, '.'),
  );
  return { takes: inputs.map(input), gives: answers };
}

/** By `METHOD /path`. An input reads `name`, then `!` if it is required, then `=a|b` if it takes only those. */
export function surfaceOf({ paths }) {
  const calls = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => [
      `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`,
      surfaceOfCall(operation),
    ]),
  );
  return Object.fromEntries(calls.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

function inputsOf({ takes }): Map<string, { isRequired: boolean; values?: string[] }> {
  return new Map(
    takes.map((input) => {
      const [, path, mark, values] = /^([^!=]+)(!)?(?:=(.*))?$/s.exec(input);
      return [path, { isRequired: mark !== undefined, values: values?.split('|') }];
    }),
  );
}

function* breaksInCall(before, after) {
  for (const field of before.gives) if (!after.gives.includes(field)) yield `no longer answers ${field}`;
  const [took, takes] = [inputsOf(before), inputsOf(after)];
  for (const [path, { values }] of took) {
    const now = takes.get(path);
    if (!now) yield `no longer takes ${path}`;
    else if (now.values && !values) yield `now limits ${path}`;
    else
      for (const value of values ?? [])
        if (now.values?.includes(value) === false) yield `no longer takes ${path}=${value}`;
  }
  for (const [path, { isRequired }] of takes) {
    // What a new optional object requires is asked of no earlier caller.
    const isReached = !path.includes('.') || took.has(path.slice(0, path.lastIndexOf('.')));
    if (isRequired && isReached && !took.get(path)?.isRequired) yield `now requires ${path}`;
  }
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
