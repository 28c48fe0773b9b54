/** What the editor can hold. The server keeps the same, so that nothing changes on saving. */
import { Image } from '@tiptap/extension-image';
import { Subscript } from '@tiptap/extension-subscript';
import { Superscript } from '@tiptap/extension-superscript';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import type { Editor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { isInsideLink, isOutsideLink } from '#shared/articles/links.ts';

const SPANS = {
  colspan: { default: 1 },
  rowspan: { default: 1 },
  colwidth: { default: null, rendered: false },
};

export const EXTENSIONS = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    heading: { levels: [2, 3] },
    link: {
      autolink: false,
      openOnClick: false,
      isAllowedUri: (address) => isOutsideLink(address) || isInsideLink(address),
    },
  }),
  // Without these, a pasted dose table or a power of ten would run together into other numbers.
  Superscript,
  Subscript,
  // With no widths, since the page's security policy allows no style attribute.
  Table.extend({ renderHTML: () => ['table', ['tbody', 0]] }).configure({ View: null }),
  TableRow,
  TableHeader.extend({ addAttributes: () => SPANS }),
  TableCell.extend({ addAttributes: () => SPANS }),
  Image.extend({ parseHTML: () => [{ tag: 'img[src^="/api/v1/files/"]' }], addInputRules: () => [] }),
];

/** The paragraph after it takes the cursor. A picture that stayed selected would be replaced by the next key. */
export function insertPicture(editor: Editor, src: string): void {
  editor
    .chain()
    .focus()
    .insertContent([{ type: 'image', attrs: { src, alt: '' } }, { type: 'paragraph' }])
    .run();
}
