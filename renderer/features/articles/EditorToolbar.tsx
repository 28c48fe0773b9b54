import { Button, Divider, type IconName } from '@blueprintjs/core';
import { type ChainedCommands, type Editor, useEditorState } from '@tiptap/react';
import { type ReactElement, useState } from 'react';
import { ActionMenu } from '../../ui/ActionMenu.tsx';
import { FileButton } from '../../ui/buttons.tsx';
import { DescriptionDialog, LinkDialog } from './editor-dialogs.tsx';

interface Tool {
  label: string;
  icon: IconName;
  isOn?: (editor: Editor) => boolean;
  apply: (chain: ChainedCommands) => ChainedCommands;
}

function toggle(label: string, icon: IconName, name: string, apply: Tool['apply']): Tool {
  return { label, icon, isOn: (editor) => editor.isActive(name), apply };
}

function heading(label: string, icon: IconName, level: 2 | 3): Tool {
  return {
    label,
    icon,
    isOn: (editor) => editor.isActive('heading', { level }),
    apply: (chain) => chain.toggleHeading({ level }),
  };
}

const GROUPS: Tool[][] = [
  [heading('Heading', 'header-one', 2), heading('Subheading', 'header-two', 3)],
  [
    toggle('Bold', 'bold', 'bold', (chain) => chain.toggleBold()),
    toggle('Italic', 'italic', 'italic', (chain) => chain.toggleItalic()),
    toggle('Underline', 'underline', 'underline', (chain) => chain.toggleUnderline()),
    toggle('Superscript', 'superscript', 'superscript', (chain) => chain.toggleSuperscript()),
    toggle('Subscript', 'subscript', 'subscript', (chain) => chain.toggleSubscript()),
  ],
  [
    toggle('Bulleted list', 'properties', 'bulletList', (chain) => chain.toggleBulletList()),
    toggle('Numbered list', 'numbered-list', 'orderedList', (chain) => chain.toggleOrderedList()),
    toggle('Quotation', 'citation', 'blockquote', (chain) => chain.toggleBlockquote()),
  ],
  [
    { label: 'Undo', icon: 'undo', apply: (chain) => chain.undo() },
    { label: 'Redo', icon: 'redo', apply: (chain) => chain.redo() },
  ],
];

const TABLE_TOOLS: Tool[] = [
  { label: 'Add a row below', icon: 'add-row-bottom', apply: (chain) => chain.addRowAfter() },
  { label: 'Add a column after', icon: 'add-column-right', apply: (chain) => chain.addColumnAfter() },
  { label: 'Delete this row', icon: 'remove-row-bottom', apply: (chain) => chain.deleteRow() },
  { label: 'Delete this column', icon: 'remove-column', apply: (chain) => chain.deleteColumn() },
  { label: 'Delete the table', icon: 'trash', apply: (chain) => chain.deleteTable() },
];

const LOOK = { variant: 'minimal', size: 'small' } as const;

function ToolButton({ editor, tool }: { editor: Editor; tool: Tool }): ReactElement {
  const isOn = useEditorState({ editor, selector: () => tool.isOn?.(editor) });
  return (
    <Button
      {...LOOK}
      icon={tool.icon}
      title={tool.label}
      aria-label={tool.label}
      aria-pressed={isOn}
      active={isOn}
      // The text keeps the focus, so that typing goes straight on.
      onMouseDown={(press) => press.preventDefault()}
      onClick={() => tool.apply(editor.chain().focus()).run()}
    />
  );
}

function TableButton({ editor }: { editor: Editor }): ReactElement {
  const isInTable = useEditorState({ editor, selector: () => editor.isActive('table') });
  const run = (apply: Tool['apply']) => (): void => void apply(editor.chain().focus()).run();
  if (!isInTable)
    return (
      <Button
        {...LOOK}
        icon="th"
        aria-label="Table"
        title="Table"
        onClick={run((chain) => chain.insertTable())}
      />
    );
  const actions = TABLE_TOOLS.map(({ label, icon, apply }) => ({ text: label, icon, onClick: run(apply) }));
  return <ActionMenu {...LOOK} icon="th" aria-label="Table" actions={actions} />;
}

interface Props {
  editor: Editor;
  isUploading: boolean;
  onPicture: (file: File) => void;
}

export function EditorToolbar({ editor, isUploading, onPicture }: Props): ReactElement {
  const isOnPicture = useEditorState({ editor, selector: () => editor.isActive('image') });
  const [asking, setAsking] = useState<'link' | 'description'>();
  const asked = { editor, onClose: () => setAsking(undefined) };

  return (
    <div className="editor-toolbar">
      {GROUPS.flatMap((tools) => [
        ...tools.map((tool) => <ToolButton key={tool.label} editor={editor} tool={tool} />),
        <Divider key={`after ${tools[0]?.label}`} />,
      ])}
      <Button
        {...LOOK}
        icon="link"
        aria-label="Link"
        title="Link"
        disabled={isOnPicture}
        onClick={() => setAsking('link')}
      />
      <TableButton editor={editor} />
      {isOnPicture ? (
        <Button {...LOOK} icon="media" text="Describe" onClick={() => setAsking('description')} />
      ) : (
        <FileButton
          {...LOOK}
          kind="photo"
          icon="media"
          text="Picture"
          loading={isUploading}
          onChoose={onPicture}
        />
      )}
      {asking === 'link' && <LinkDialog {...asked} />}
      {asking === 'description' && <DescriptionDialog {...asked} />}
    </div>
  );
}
