/** HTML is cleaned once, as it is saved. What is stored is then safe to show as it is. */
import type { Attributes, IOptions, Tag } from 'sanitize-html';
import { isInsideLink, isOutsideLink } from '#shared/articles/links.ts';
import { fileUrl, type Signer } from '../files/files.ts';

const FILE_PATH = '/api/v1/files/';
const ID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const SIGNED_ADDRESS = new RegExp(String.raw`^${FILE_PATH}(${ID})(?:\?|$)`);
/** Text has its `<` escaped, so these two find only real tags. */
const STORED_PICTURE = new RegExp(`<img src="${FILE_PATH}(${ID})"`, 'g');
const STORED_LINK = /<a href="([^"]*)"/g;

const BLOCKS = ['p', 'h2', 'h3', 'ul', 'ol', 'li', 'blockquote', 'hr', 'br'];
const TABLES = ['table', 'thead', 'tbody', 'tr', 'th', 'td'];
const MARKS = ['strong', 'em', 'u', 's', 'sup', 'sub', 'a'];
const MARK_TAG = new RegExp(String.raw`</?(?:${MARKS.join('|')})\b[^>]*>`, 'g');
const SPANS = ['colspan', 'rowspan'];
const DEEPEST = 24;

const storable = (text: string): string => text.replaceAll(/[^\P{Cc}\t\n]|\p{Surrogate}/gu, '');

function keptLink(_: string, { href = '' }: Attributes): Tag {
  return { tagName: 'a', attribs: isOutsideLink(href) || isInsideLink(href) ? { href: storable(href) } : {} };
}

/** A picture from another site would tell that site who reads the article, so only our own files stay. */
function keptPicture(_: string, { src = '', alt = '' }: Attributes): Tag {
  const id = SIGNED_ADDRESS.exec(src)?.[1];
  return { tagName: 'img', attribs: id ? { src: FILE_PATH + id, alt: storable(alt) } : {} };
}

const OPTIONS: IOptions = {
  allowedTags: [...BLOCKS, ...TABLES, ...MARKS, 'img'],
  allowedAttributes: { a: ['href'], img: ['src', 'alt'], ol: ['start'], th: SPANS, td: SPANS },
  allowedSchemes: ['https'],
  allowProtocolRelative: false,
  nestingLimit: DEEPEST,
  transformTags: {
    // Left out, their words would run into their neighbours'.
    div: 'p',
    dt: 'p',
    dd: 'p',
    pre: 'p',
    h1: 'h2',
    h4: 'h3',
    h5: 'h3',
    h6: 'h3',
    b: 'strong',
    i: 'em',
    a: keptLink,
    img: keptPicture,
  },
  exclusiveFilter: ({ tag, attribs }) =>
    tag === 'a' && !attribs.href ? 'excludeTag' : tag === 'img' && !attribs.src,
  textFilter: storable,
};

export const addressOfPicture = (id: string): string => FILE_PATH + id;

/** The words of clean HTML, for searching. */
export function wordsOf(html: string): string {
  return html
    .replaceAll(MARK_TAG, '')
    .replaceAll(/<[^>]*>/g, ' ')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}

export function picturesIn(html: string): string[] {
  return Array.from(html.matchAll(STORED_PICTURE), ([, id = '']) => id);
}

export function outsideLinksIn(html: string): string[] {
  const links = Array.from(html.matchAll(STORED_LINK), ([, href = '']) => href.replaceAll('&amp;', '&'));
  return links.filter((href) => !isInsideLink(href));
}

/** Empty when it would show nothing. */
export async function cleanRichText(html: string): Promise<string> {
  const { default: sanitize } = await import('sanitize-html');
  const clean = sanitize(html, OPTIONS).trim();
  return wordsOf(clean).trim() === '' && picturesIn(clean).length === 0 ? '' : clean;
}

export function signPictures(signer: Signer, html: string): string {
  return html.replaceAll(
    STORED_PICTURE,
    (_, id: string) => `<img src="${fileUrl(signer, id).replaceAll('&', '&amp;')}"`,
  );
}
