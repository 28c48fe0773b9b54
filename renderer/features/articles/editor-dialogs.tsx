import { Button, Dialog, DialogBody, DialogFooter, FormGroup, InputGroup } from '@blueprintjs/core';
import type { Editor } from '@tiptap/react';
import { type BaseSyntheticEvent, type ReactElement, useId, useState } from 'react';
import { isInsideLink, isOutsideLink } from '#shared/articles/links.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { resource } from '../resources/screens.ts';
import { DESKS } from './screens.ts';

interface Question extends DialogProps {
  title: string;
  label: string;
  help: string;
  initial: unknown;
  /** Answers what is wrong, if it cannot be applied. */
  apply: (typed: string) => string | undefined;
}

function QuestionDialog({ title, label, help, initial, apply, onClose }: Question): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState(typeof initial === 'string' ? initial : '');
  const [problem, setProblem] = useState<string>();
  const intent = problem ? 'danger' : 'none';

  function submit(event: BaseSyntheticEvent): void {
    event.preventDefault();
    // React bubbles through portals, and the article's own form is behind this one.
    event.stopPropagation();
    const refusal = apply(typed.trim());
    if (refusal) setProblem(refusal);
    else onClose();
  }
  return (
    <Dialog isOpen title={title} onClose={onClose} shouldReturnFocusOnClose={false}>
      <form onSubmit={submit}>
        <DialogBody>
          <FormGroup
            label={label}
            labelFor={id}
            intent={intent}
            helperText={<span role={problem && 'alert'}>{problem ?? help}</span>}
          >
            <InputGroup id={id} autoFocus intent={intent} value={typed} onValueChange={setTyped} />
          </FormGroup>
        </DialogBody>
        <DialogFooter
          actions={
            <>
              <Button text="Cancel" onClick={onClose} />
              <Button type="submit" intent="primary" text="Apply" />
            </>
          }
        />
      </form>
    </Dialog>
  );
}

/** A page inside an area opens in each reader's own area, and a resource's editor opens the resource. */
function forEveryArea(path: string, areaName: string): string {
  const prefix = `/${areaName}/`;
  if (!path.startsWith(prefix)) return path;
  return `/open/${path.slice(prefix.length).replace(`${DESKS.resource.list.path}/`, resource.path.replace(':id', ''))}`;
}

export function LinkDialog({ editor, onClose }: DialogProps & { editor: Editor }): ReactElement {
  const mayLinkOutside = useHolds('Admins');
  const areaName = useWorkspace().area.name;

  function apply(typed: string): string | undefined {
    const isOurs = typed.startsWith(`${location.origin}/`);
    const href = forEveryArea(isOurs ? typed.slice(location.origin.length) : typed, areaName);
    if (isOutsideLink(href) && !mayLinkOutside) return 'Only a super admin can link to an outside address.';
    if (href !== '' && !isOutsideLink(href) && !isInsideLink(href))
      return 'Enter an address that starts with https://, or a page here such as /how-to.';

    const chain = editor.chain().focus().extendMarkRange('link');
    const hasWords = !editor.state.selection.empty || editor.isActive('link');
    if (href === '') chain.unsetLink().run();
    else if (hasWords) chain.setLink({ href }).run();
    else chain.insertContent({ type: 'text', text: typed, marks: [{ type: 'link', attrs: { href } }] }).run();
    return undefined;
  }
  return (
    <QuestionDialog
      title="Link"
      label="Address"
      help="Leave it empty to take the link away."
      initial={editor.getAttributes('link').href}
      apply={apply}
      onClose={onClose}
    />
  );
}

export function DescriptionDialog({ editor, onClose }: DialogProps & { editor: Editor }): ReactElement {
  return (
    <QuestionDialog
      title="Describe the picture"
      label="Description"
      help="A screen reader says this in its place."
      initial={editor.getAttributes('image').alt}
      apply={(alt) => void editor.chain().focus().updateAttributes('image', { alt }).run()}
      onClose={onClose}
    />
  );
}
