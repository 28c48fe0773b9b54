/** Rebuilds a recorded page from its shape alone. Whatever is not named here is left out. */
import { NodeType, type serializedNodeWithId } from '@rrweb/types';
import { z } from 'zod';

const MOST_DEPTH = 100;
const LONGEST_TEXT = 2000;

/** Any other element, such as a script, a style sheet or the title, leaves only its place. */
const TAGS = new Set(
  `html head body main nav header footer section article aside div span p a button form fieldset legend label input
  select option optgroup textarea h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption thead tbody tfoot tr th td
  strong em b i u s del ins mark small sub sup code pre kbd time output blockquote figure figcaption details
  summary search address br hr img`.split(/\s+/),
);

export const BLOCKED_CLASS = 'rr-block';

export const NodeId = z.int().min(-2).max(100_000_000);

export const maskText = (text: string): string => text.slice(0, LONGEST_TEXT).replaceAll(/\S/gu, '*');

const Size = z.string().regex(/^\d{1,5}(\.\d{1,20})?px$/);
const Span = z.string().regex(/^\d{1,2}$/);
const Present = z.string().transform(() => '');

/** A class is written by the app, and never holds a record. */
const ATTRIBUTES: Record<string, z.ZodType<string | number>> = {
  class: z.string().regex(/^[\w\s-]{0,400}$/),
  type: z.enum(['text', 'search', 'checkbox', 'radio', 'button']),
  value: z.string().transform(maskText),
  colspan: Span,
  rowspan: Span,
  rows: Span,
  disabled: Present,
  hidden: Present,
  open: Present,
  'aria-current': z.enum(['page', 'true', 'step']),
  'data-theme': z.enum(['light', 'dark']),
  rr_width: Size,
  rr_height: Size,
  rr_scrollLeft: z.number(),
  rr_scrollTop: z.number(),
};

export const Attributes = z.record(z.string(), z.unknown());

/** A null takes the attribute away. */
export function maskAttributes(given: Record<string, unknown>): Record<string, string | number | null> {
  return Object.fromEntries(
    Object.entries(ATTRIBUTES).flatMap(([name, schema]) => {
      const value = name in given ? schema.nullable().safeParse(given[name]).data : undefined;
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

export const RecordedNode = z.object({
  id: NodeId,
  type: z.enum(NodeType),
  tagName: z.string().default(''),
  textContent: z.string().default(''),
  attributes: Attributes.default({}),
  childNodes: z.array(z.unknown()).default([]),
});

export function maskNode(node: z.output<typeof RecordedNode>, depth = 0): serializedNodeWithId {
  const { id, type, tagName } = node;
  const children = (): serializedNodeWithId[] =>
    node.childNodes.flatMap((child) => {
      const { data } = RecordedNode.safeParse(child);
      return data && depth < MOST_DEPTH ? [maskNode(data, depth + 1)] : [];
    });

  if (type === NodeType.Document) return { id, type, childNodes: children() };
  if (type === NodeType.DocumentType) return { id, type, name: 'html', publicId: '', systemId: '' };
  if (type === NodeType.Text) return { id, type, textContent: maskText(node.textContent) };
  if (type === NodeType.Element) {
    const attributes = maskAttributes(node.attributes);
    // The recorder gives a size to what it has blocked. An empty picture keeps that room.
    if ('rr_width' in attributes) {
      const classes = new Set([...String(attributes.class ?? '').split(' '), BLOCKED_CLASS]);
      const sized = { ...attributes, class: [...classes].join(' ').trim() };
      return { id, type, tagName: 'img', attributes: sized, childNodes: [] };
    }
    if (TAGS.has(tagName)) return { id, type, tagName, attributes, childNodes: children() };
    // Later changes find their place by their parents' and neighbours' ids, so it leaves something inert.
    return { id, type, tagName: 'template', attributes: {}, childNodes: children() };
  }
  return { id, type: NodeType.Comment, textContent: '' };
}
