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
    // On the window, which a key that closes a dialog or a tooltip never reaches.
    addEventListener('keydown', clearOnEscape);
    return () => removeEventListener('keydown', clearOnEscape);
  }, []);

  return (
    <Portal>
      <div className="toasts" aria-live="polite">
        {toasts.map(({ key, props }) => (
          <Toast key={key} {...props} onDismiss={() => toastList.remove(key)} />
        ))}
      </div>
    </Portal>
  );
}
