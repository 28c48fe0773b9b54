import { Portal, Toast } from '@blueprintjs/core';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { toastList } from './toast-list.ts';

function clearOnEscape({ key }: KeyboardEvent): void {
  if (key === 'Escape') toastList.clear();
}

/** Not Blueprint's OverlayToaster: whichever toast leaves, that fades the newest and slides the others over it. */
export function Toasts(): ReactElement {
  const toasts = useSyncExternalStore(toastList.watch, toastList.read);

  useEffect(() => {
    document.addEventListener('keydown', clearOnEscape);
    return () => document.removeEventListener('keydown', clearOnEscape);
  }, []);

  return (
    <Portal>
      <div className="toasts">
        {toasts.map(({ key, props }) => (
          <Toast key={key} {...props} onDismiss={() => toastList.remove(key)} />
        ))}
      </div>
    </Portal>
  );
}
