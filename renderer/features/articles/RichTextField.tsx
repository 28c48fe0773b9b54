import './rich-text.css';
import { Image } from '@tiptap/extension-image';
import { EditorContent, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { isInsideLink, isOutsideLink } from '#shared/articles/links.ts';
import { type FieldProps, Labelled, useField } from '../../ui/form/Field.tsx';
import { EditorToolbar } from './EditorToolbar.tsx';

/** The same that the server keeps, so that nothing changes on saving. */
const EXTENSIONS = [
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
  Image.extend({ parseHTML: () => [{ tag: 'img[src^="/api/v1/files/"]' }], addInputRules: () => [] }),
];

export function RichTextField({ name, ...labels }: FieldProps): ReactElement {
  const field = useField(name);
  const { receiveControl, attributes } = field;
  const [content] = useState(typeof field.value === 'string' ? field.value : '');
  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    // The page's security policy allows no style element, so rich-text.css has the editor's rules.
    injectCSS: false,
    editorProps: {
      attributes: {
        id: attributes.id,
        class: 'rich-text',
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': labels.label,
        'aria-invalid': String(attributes['aria-invalid']),
        'aria-describedby': attributes['aria-describedby'],
      },
    },
    onUpdate: ({ editor: changed }) => field.onChange(changed.isEmpty ? '' : changed.getHTML()),
  });
  useEffect(() => receiveControl(document.getElementById(attributes.id)), [receiveControl, attributes.id]);

  return (
    <Labelled field={field} {...labels}>
      <div className="rich-editor">
        <EditorToolbar editor={editor} />
        <EditorContent editor={editor} />
      </div>
    </Labelled>
  );
}
