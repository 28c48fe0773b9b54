import Bowser from 'bowser';
import { PRODUCT_NAME } from '#shared/constants.ts';
import { DESKTOP_AGENT } from '#shared/desktop/ipc-names.ts';

const SYSTEMS: Record<string, string> = { Darwin: 'macOS', Windows_NT: 'Windows', Linux: 'Linux' };
const LONGEST_AGENT = 400;

/** "Firefox on Windows". Only known names come out, whatever the header held. */
export function describeDevice(userAgent: string): string {
  const [product, system = ''] = userAgent.split(' ');
  if (product === DESKTOP_AGENT)
    return `${PRODUCT_NAME} desktop on ${Object.hasOwn(SYSTEMS, system) ? SYSTEMS[system] : 'a computer'}`;

  // oxlint-disable import/no-named-as-default-member -- Under Node the package is CommonJS, with no named exports.
  const { browser, os } = Bowser.parse(userAgent.slice(0, LONGEST_AGENT) || 'none');
  const isKnown = Object.values(Bowser.BROWSER_MAP).includes(browser.name ?? '');
  return [isKnown ? browser.name : 'A program', os.name].filter(Boolean).join(' on ');
}
