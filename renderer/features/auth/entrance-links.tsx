import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function BackToSignIn({ children }: { children?: ReactNode }): ReactElement {
  return (
    <p className="entrance-links">
      <Link to="/login">Back to sign in</Link>
      {children}
    </p>
  );
}

/** The ways out of a page that holds someone who is signed in. */
export function SignedInLinks({ maySwitch }: { maySwitch?: boolean }): ReactElement {
  return (
    <p className="entrance-links">
      {maySwitch && <Link to="/select-workspace">Switch workspace</Link>}
      <Link to="/sign-out" state="asked">
        Sign out
      </Link>
    </p>
  );
}
