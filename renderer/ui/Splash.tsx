import { Spinner } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Logo } from './Logo.tsx';

export function Splash({ message }: { message?: string }): ReactElement {
  return (
    <main className="notice-page">
      <Logo />
      <Spinner size={24} intent="primary" aria-label="Starting" />
      {message && <p>{message}</p>}
    </main>
  );
}
