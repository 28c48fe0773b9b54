import { Alert } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { useFormStatus } from './call-form.ts';

export function DiscardAlert({
  isOpen,
  onKeep,
  onDiscard,
}: {
  isOpen: boolean;
  onKeep: () => void;
  onDiscard: () => void;
}): ReactElement {
  return (
    <Alert
      isOpen={isOpen}
      intent="danger"
      cancelButtonText="Keep editing"
      confirmButtonText="Leave without saving"
      onCancel={onKeep}
      onConfirm={onDiscard}
      canEscapeKeyCancel
    >
      <p>What you have typed here has not been saved, and will be lost.</p>
    </Alert>
  );
}

function Blocker(): ReactElement {
  const { hasUnsavedWork } = useFormStatus();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && hasUnsavedWork(),
  );
  useBeforeUnload((event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
  return (
    <DiscardAlert
      isOpen={blocker.state === 'blocked'}
      onKeep={() => blocker.reset?.()}
      onDiscard={() => blocker.proceed?.()}
    />
  );
}

/** Asks before a link, a reload or closing the window loses what was typed. */
export function UnsavedGuard(): ReactElement | null {
  // The router heeds one blocker at a time, so a form holds one only while it has something to lose.
  return useFormStatus().hasUnsavedWork() ? <Blocker /> : null;
}
