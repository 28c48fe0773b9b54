import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BREAKPOINTS, PRIMARY_COLOUR } from '#shared/constants.ts';
import { unansweredRoutes } from '../support/every-call-answered.ts';

test('the stylesheets, which cannot import them, use only the declared breakpoints and primary colour', () => {
  const css = globSync('renderer/**/*.css')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const widths = new Set(
    Array.from(css.matchAll(/@media \(width < (\d+)px\)/g), ([, width]) => Number(width)),
  );
  expect(widths.size).toBeGreaterThan(0);
  expect(Object.values(BREAKPOINTS)).toEqual(expect.arrayContaining([...widths]));
  expect(css).toContain(`--green-2: ${PRIMARY_COLOUR};`);
});

test('no two features style a class of the same name, since a stylesheet stays once its page has been opened', () => {
  const classes = globSync('renderer/features/**/*.css').flatMap((file) => [
    ...new Set(readFileSync(file, 'utf8').match(/^\.(?!bp6-)[a-z\d-]+(?= \{|,)/gm)),
  ]);
  expect(classes).toContain('.report-chart');
  expect(classes.filter((name, at) => classes.indexOf(name) !== at)).toEqual([]);
});

test('the check on the API tests counts each alias by itself', () => {
  const missing = unansweredRoutes(['GET /api/v1/store/suppliers/list']);
  expect(missing).toContain('GET /api/v1/suppliers');
  expect(missing).not.toContain('GET /api/v1/store/suppliers/list');
});
