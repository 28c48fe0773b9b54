/** The source names tables and columns in camel case, and the databases in snake case. */
import type { KyselyPlugin, UnknownRow } from 'kysely';

function remembering(convert: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    let converted = known.get(name);
    if (converted === undefined) known.set(name, (converted = convert(name)));
    return converted;
  };
}

export const snakeCase: (name: string) => string = remembering((name) =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
);

/** Each engine's query compiler applies this as it writes a name, which saves a pass over the whole query. */
export const escapedName: (name: string) => string = remembering((name) =>
  snakeCase(name).replaceAll('"', '""'),
);

const camelCase = remembering((name) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));

function inCamelCase(rows: UnknownRow[]): UnknownRow[] {
  const names = Object.keys(rows[0] ?? {}).map((column) => [column, camelCase(column)] as const);
  if (names.every(([column, field]) => column === field)) return rows;
  // Copying one blank row keeps them all the same quick shape, which adding many fields one by one would not.
  const blank: UnknownRow = Object.fromEntries(names.map(([, field]) => [field, null]));
  return rows.map((row) => {
    const renamed = { ...blank };
    for (const [column, field] of names) renamed[field] = row[column];
    return renamed;
  });
}

export const camelCaseRows: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult: ({ result }) => Promise.resolve({ ...result, rows: inCamelCase(result.rows) }),
};
