/** A recording is played in a frame that can run no script, under the app's own content security policy. */
import { Replayer } from '@rrweb/replay';
import { BLOCKED_CLASS } from '#shared/recordings/masked-nodes.ts';
import { maskEvents } from '#shared/recordings/masking.ts';
import { EventType } from '@rrweb/types';

/** A recording holds no styles, so it is drawn with today's. These are the ones that load with their pages. */
const PAGE_STYLES = import.meta.glob<string>('../*/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

const MASK_STYLES = `
  .${BLOCKED_CLASS} { display: inline-block; border-radius: 4px; background: color-mix(in srgb, currentColor 22%, transparent) !important; }
  body > .${BLOCKED_CLASS} { display: none; }
  * { animation: none !important; }`;

function dress({ contentDocument: page }: HTMLIFrameElement): void {
  if (!page?.defaultView || !page.head) return;
  for (const link of document.querySelectorAll('link[rel=stylesheet]')) page.head.append(link.cloneNode());
  const sheet = new page.defaultView.CSSStyleSheet();
  sheet.replaceSync([...Object.values(PAGE_STYLES), MASK_STYLES].join('\n'));
  page.adoptedStyleSheets = [sheet];
}

/** Undefined for events with no page in them. */
export function openPlayer(root: HTMLElement, given: unknown[]): Replayer | undefined {
  const events = maskEvents(given);
  if (events.length < 2 || !events.some(({ type }) => type === EventType.FullSnapshot)) return undefined;
  const player = new Replayer(events, {
    root,
    mouseTail: false,
    triggerFocus: false,
    showWarning: false,
    useVirtualDom: false,
  });
  // The player's own step writes a style element, which the policy forbids.
  Reflect.set(player, 'insertStyleRules', () => dress(player.iframe));
  Object.assign(player.iframe, { title: 'The recorded screen', inert: true });
  return player;
}
