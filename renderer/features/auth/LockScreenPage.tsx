import { type ReactElement, useEffect, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { lockSession, unlockSession, type User } from '#shared/auth/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCommand } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { PasswordField } from '../../ui/form/text-fields.tsx';
import { Splash } from '../../ui/Splash.tsx';
import { SignedInLinks } from './entrance-links.tsx';

const Arrival = z.object({ from: z.string(), isAsked: z.boolean().optional() }).catch({ from: '/' });

function UnlockForm({ user, from }: { user: User; from: string }): ReactElement {
  const navigate = useNavigate();
  const form = useCallForm(unlockSession, {
    values: { password: '' },
    onSaved: () => navigate(from, { replace: true }),
  });
  return (
    <EntrancePage title="Locked" lead={`${fullName(user)} is signed in here.`}>
      <Form form={form}>
        <PasswordField name="password" label="Password" autoComplete="current-password" />
        <FormProblem />
        <SubmitButton text="Unlock" fill />
      </Form>
      <SignedInLinks />
    </EntrancePage>
  );
}

/** Locking is a navigation, as signing out is, so that a form with unsaved work gets its say first. */
export default function LockScreenPage(): ReactElement {
  const { user } = useApp();
  const { from, isAsked } = Arrival.parse(useLocation().state);
  const isLocked = user?.hold === 'locked';
  const [isLocking, setIsLocking] = useState(isAsked === true && !isLocked);
  const { mutate: lock, isError } = useCommand(lockSession);
  useEffect(() => {
    if (isLocking) lock({});
  }, [isLocking, lock]);

  if (isLocking && isLocked) setIsLocking(false);
  if (isLocked) return <UnlockForm user={user} from={from} />;
  return isLocking && !isError ? <Splash /> : <Navigate to={from} replace />;
}
