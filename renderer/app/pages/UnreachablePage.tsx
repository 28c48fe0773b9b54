import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { NoticePage } from '../../ui/NoticePage.tsx';
import { platform } from '../platform/index.ts';

export function UnreachablePage({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  return (
    <NoticePage title="The server is not answering" text={error.message}>
      <Button intent="primary" text="Try again" onClick={onRetry} />
      {platform.servers && <LinkButton to="/welcome" text="Change server" />}
    </NoticePage>
  );
}
