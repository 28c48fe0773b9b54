import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useReturnPath } from '../../app/arrival.ts';
import { useApp } from '../../app/session.ts';
import { SignedInLinks } from '../auth/entrance-links.tsx';
import { Unlock } from './Unlock.tsx';

export default function LockScreenPage(): ReactElement {
  const { user } = useApp();
  const from = useReturnPath();
  return user?.hold === 'locked' ? (
    <Unlock user={user}>
      <SignedInLinks />
    </Unlock>
  ) : (
    <Navigate to={user ? from : '/'} replace />
  );
}
