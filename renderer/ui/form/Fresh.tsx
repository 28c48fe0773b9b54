import { Dialog, DialogBody } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { Callable } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import type { DialogProps } from '../buttons.tsx';
import { Pending } from '../Loaded.tsx';

interface Props<Result> extends DialogProps {
  read: Callable<'query', { id: string }, Result>;
  id: string;
  children: (record: Result) => ReactElement;
}

/** Reads a record before its dialog opens, since the list behind it may have been on screen for hours. */
export function Fresh<Result>({ read, id, onClose, children }: Props<Result>): ReactElement | null {
  const query = useCall(read, { id });
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return null;
  return (
    <Dialog isOpen title="This cannot be opened" onClose={onClose}>
      <DialogBody>
        <Pending query={query} />
      </DialogBody>
    </Dialog>
  );
}
