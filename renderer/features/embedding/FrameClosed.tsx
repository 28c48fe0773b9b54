import type { ReactElement } from 'react';
import type { User } from '#shared/auth/contract.ts';
import { EMBED_PATH } from '#shared/embedding/contract.ts';
import { NoticePage } from '../../ui/NoticePage.tsx';

/** A frame never shows the sign-in form: nobody can see whose page they would be typing a password into. */
export function isOpenInFrame(user: User | null, pathname: string): boolean {
  return pathname === EMBED_PATH || user?.hold === null;
}

export function FrameClosed(): ReactElement {
  return (
    <NoticePage title="This sign-in has ended" text="Reload the page to sign in again.">
      {null}
    </NoticePage>
  );
}
