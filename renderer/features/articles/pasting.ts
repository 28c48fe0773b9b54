/** What Google Docs says with a style, as the tag that says the same. */
const STYLES: [RegExp, string][] = [
  [/font-weight:\s*(bold|[6-9]00)/, 'strong'],
  [/font-style:\s*italic/, 'em'],
  [/vertical-align:\s*super/, 'sup'],
  [/vertical-align:\s*sub/, 'sub'],
  [/text-decoration[\w-]*:[^;]*line-through/, 's'],
];

/** The page's security policy hides style attributes from the editor, so they are read here under another name. */
function withStylesAsTags(html: string): string {
  const renamed = html.replaceAll(/(<[a-z][^<>]*\s)style=/gi, '$1data-style=');
  if (renamed === html) return html;
  const pasted = new DOMParser().parseFromString(renamed, 'text/html');
  for (const element of pasted.querySelectorAll<HTMLElement>(':is(span, b)[data-style]')) {
    const { style = '' } = element.dataset;
    for (const [, tag] of STYLES.filter(([pattern]) => pattern.test(style))) {
      const wrapper = pasted.createElement(tag);
      wrapper.append(...element.childNodes);
      element.append(wrapper);
    }
    // It also wraps the whole text in a bold tag that is not bold.
    if (/font-weight:\s*normal/.test(style)) element.replaceWith(...element.childNodes);
  }
  return pasted.body.innerHTML;
}

/** The title is a page's one first-level heading. */
export function readyToPaste(html: string): string {
  return withStylesAsTags(html)
    .replaceAll(/<(\/?)h1\b/gi, '<$1h2')
    .replaceAll(/<(\/?)h[4-6]\b/gi, '<$1h3');
}
