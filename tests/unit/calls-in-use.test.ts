import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { declaredCalls } from '#shared/api/calls.ts';

/** Calls that are there for other clients. Each does nothing that a screen cannot already do. */
const WITHOUT_A_SCREEN = {
  browseCategory: 'A category page asks `browseShop`, which the desktop can also answer offline.',
  getPatientTrend: 'The same four reports as `getFigures`, named by a parameter.',
  getPublishableKey: "Cards are typed on Stripe's own pages, so the app never loads Stripe's script.",
  getQuestion: "The editor needs the form's version to save, and `getForm` brings the question with it.",
  listPosts: "A person's page has their posts from `getPerson`.",
  sendInvitation: '`addPerson` sends the same invitation whenever a clinic adds someone.',
};

/** The names that a file takes from a contract and then uses as a call, and not only for a type or a schema. */
function callsUsedIn(source) {
  const imports = /import \{([^}]*)\} from '#shared\/[^']*';/g;
  const body = source.replaceAll(imports, '');
  return [...source.matchAll(imports)]
    .flatMap(([, names]) => [...names.matchAll(/(?:^|,)\s*(\w+)(?: as (\w+))?\s*(?=,|$)/g)])
    .filter(([, name, local = name]) =>
      new RegExp(String.raw`(?<!typeof )\b${local}\b(?!\.(input|result))`).test(body),
    )
    .map(([, name]) => name);
}

test('naming a call for its type or its schema is not using it', () => {
  const source = `import { first, second, third as renamed, type Fourth, fifth } from '#shared/x/contract.ts';
    useCall(first, {}); type Row = typeof second; api(renamed); fifth.input.parse(typed as Fourth);`;
  expect(callsUsedIn(source)).toEqual(['first', 'third']);
});

test('every declared call is used by a screen or the desktop, or has a reason not to be', () => {
  const used = new Set(
    globSync(['renderer/**/*.{ts,tsx}', 'main/**/*.ts']).flatMap((file) =>
      callsUsedIn(readFileSync(file, 'utf8')),
    ),
  );
  const unused = declaredCalls.map(({ name }) => name).filter((name) => !used.has(name));
  expect(unused.toSorted()).toEqual(Object.keys(WITHOUT_A_SCREEN));
});
