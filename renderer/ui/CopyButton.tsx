import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { toast } from './toast.ts';

/** Absent where the browser withholds the clipboard. The text beside it can always be selected. */
export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }): ReactElement | null {
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(
      () => toast.success('Copied'),
      () => toast.warning('This browser does not allow copying here.'),
    );
  return isSecureContext ? <Button icon="duplicate" text={label} onClick={copy} /> : null;
}
