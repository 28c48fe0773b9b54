/** Buttons that do one thing each: run a command, open a dialog, or choose a file. */
import { Alert, Button, type ButtonProps } from '@blueprintjs/core';
import { type ReactElement, type ReactNode, type Ref, useRef, useState } from 'react';
import { type UploadKind, UPLOADS } from '#shared/files/kinds.ts';
import type { Callable, Fields } from '../app/api.ts';
import { useCommand, useDownload } from '../app/calls.ts';
import { toast } from './toast.ts';

type Look = Pick<ButtonProps, 'icon' | 'intent' | 'size' | 'variant' | 'disabled' | 'fill'> & {
  text: string;
  /** Says which record the button is for, where several look alike. */
  'aria-label'?: string;
};

interface CommandProps<Input extends Fields, Result> extends Look {
  call: Callable<'command', Input, Result>;
  input: NoInfer<Input>;
  /** What will happen. With it, the button asks first. */
  warning?: string;
  /** For the button that backs out, where "Cancel" would be the action itself. */
  keepText?: string;
  /** A toast's words, or what to do next. */
  done: string | ((result: NoInfer<Result>) => unknown);
}

export function CommandButton<Input extends Fields, Result>({
  call,
  input,
  warning,
  keepText = 'Cancel',
  done,
  ...look
}: CommandProps<Input, Result>): ReactElement {
  const command = useCommand(call);
  const [isAsking, setIsAsking] = useState(false);
  function run(): void {
    setIsAsking(false);
    // The promise outlives this button, which its own command may take off the page. `useCommand` shows a failure.
    void Promise.allSettled([
      command.mutateAsync(input).then(typeof done === 'string' ? () => toast.success(done) : done),
    ]);
  }
  return (
    <>
      <Button {...look} loading={command.isPending} onClick={warning ? () => setIsAsking(true) : run} />
      {warning && (
        <Alert
          isOpen={isAsking}
          intent="danger"
          confirmButtonText={look.text}
          cancelButtonText={keepText}
          onConfirm={run}
          onCancel={() => setIsAsking(false)}
          canEscapeKeyCancel
        >
          <p>{warning}</p>
        </Alert>
      )}
    </>
  );
}

export function DownloadButton<Input extends Fields>({
  call,
  input,
  ...look
}: Look & { call: Callable<'download', Input>; input: NoInfer<Input> }): ReactElement {
  const download = useDownload(call);
  return (
    <Button icon="download" {...look} loading={download.isPending} onClick={() => download.mutate(input)} />
  );
}

export interface DialogProps {
  onClose: () => void;
}

/** Mounts its dialog while it is open, so that each opening starts afresh. */
export function DialogButton({
  dialog,
  startsOpen = false,
  ...look
}: Look & { dialog: (props: DialogProps) => ReactNode; startsOpen?: boolean }): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <>
      <Button {...look} onClick={() => setIsOpen(true)} />
      {isOpen && dialog({ onClose: () => setIsOpen(false) })}
    </>
  );
}

interface FileProps extends Look {
  ref?: Ref<HTMLButtonElement>;
  kind: UploadKind;
  loading: boolean;
  /** Then `onChoose` is called for each. */
  isMultiple?: boolean;
  onChoose: (file: File) => void;
}

export function FileButton({ kind, isMultiple, onChoose, ...look }: FileProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={isMultiple}
        accept={(UPLOADS[kind].extensions ?? UPLOADS[kind].contentTypes).join()}
        onChange={({ target }) => {
          for (const file of target.files ?? []) onChoose(file);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}
