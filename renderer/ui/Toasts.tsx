import { OverlayToaster } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { toaster } from './toast.ts';

export function Toasts(): ReactElement {
  return <OverlayToaster ref={toaster} position="bottom-left" maxToasts={3} />;
}
