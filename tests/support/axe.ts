import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'];

/** The only ones of those rules that read a colour. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const besideBuilder = createRequire(import.meta.resolve('@axe-core/playwright'));
const AXE = readFileSync(besideBuilder.resolve('axe-core/axe.min.js'), 'utf8');
const NOTHING_TO_LOAD = ';';

/** The builder loads axe twice for every check, which takes longer than checking. A document needs it once. */
async function sourceFor(page) {
  if (page.frames().length > 1) return AXE;
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${AXE};undefined`);
  return NOTHING_TO_LOAD;
}

/** What axe finds in the page and its frames, a line a fault: against these rules, or else all of WCAG 2.2 AA. */
export async function accessibilityFaults(page, rules) {
  const builder = new AxeBuilder({ page, axeSource: await sourceFor(page) })
    .setLegacyMode()
    // Every rule still runs, but only the elements that fail are described.
    .options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? builder.withRules(rules) : builder.withTags(WCAG_22_AA)).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
}
