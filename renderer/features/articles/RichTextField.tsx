import './rich-text.css';
import { EditorContent, useEditor } from '@tiptap/react';
import { type ReactElement, type SyntheticEvent, useEffect, useState } from 'react';
import { uploadArticlePicture } from '#shared/articles/contract.ts';
import { useUpload } from '../../app/calls.ts';
import { type FieldProps, Labelled, useField } from '../../ui/form/Field.tsx';
import { EXTENSIONS, insertPicture } from './editor-extensions.ts';
import { EditorToolbar } from './EditorToolbar.tsx';
import { readyToPaste } from './pasting.ts';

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
      transformPastedHTML: readyToPaste,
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

  const upload = useUpload(uploadArticlePicture, {});
  const addPicture = (file: File): void =>
    upload.mutate(file, { onSuccess: ({ url }) => insertPicture(editor, url) });
  /** Word puts a picture of the copied text beside the text itself. */
  function takePicture(event: SyntheticEvent, transfer: DataTransfer): void {
    const [file] = transfer.files;
    if (!file || transfer.getData('text/plain').trim() !== '') return;
    event.preventDefault();
    event.stopPropagation();
    addPicture(file);
  }

  return (
    <Labelled field={field} {...labels}>
      <div
        className="rich-editor"
        onPasteCapture={(event) => takePicture(event, event.clipboardData)}
        onDropCapture={(event) => takePicture(event, event.dataTransfer)}
      >
        <EditorToolbar editor={editor} isUploading={upload.isPending} onPicture={addPicture} />
        <EditorContent editor={editor} />
      </div>
    </Labelled>
  );
}
