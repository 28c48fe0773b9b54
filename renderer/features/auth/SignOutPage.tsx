import { type ReactElement, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { endSignIn } from '../../app/session.ts';
import { Splash } from '../../ui/Splash.tsx';

/** Signing out is a navigation, so that a form with unsaved work gets its say first. A bare link here does nothing. */
export default function SignOutPage(): ReactElement {
  const navigate = useNavigate();
  const isAsked = useLocation().state === 'asked';
  useEffect(() => {
    async function leave(): Promise<void> {
      if (isAsked) await endSignIn();
      await navigate('/', { replace: true });
    }
    void leave();
  }, [isAsked, navigate]);
  return <Splash />;
}
