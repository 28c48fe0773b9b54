import { Button } from '@blueprintjs/core';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { z } from 'zod';
import { landingPage } from '#shared/access/landing.ts';
import { signIn, type User } from '#shared/auth/contract.ts';
import { MESSAGES } from '#shared/constants.ts';
import { PAIRING_PATH } from '#shared/devices/device.ts';
import { useReturnPath } from '../../app/arrival.ts';
import { platform } from '../../app/platform/index.ts';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { toast } from '../../ui/toast.ts';
import { OtherPeople } from '../locking/OtherPeople.tsx';
import { PublicLinks } from '../public-pages/PublicLinks.tsx';

/** Someone who has just chosen a password. */
const Newcomer = z.object({ email: z.string() }).catch({ email: '' });

async function warnIfNotRemembered({ rememberMe }: { rememberMe: boolean }): Promise<void> {
  if (!rememberMe || (await platform.isRemembered())) return;
  toast.notice(
    'Your sign-in cannot be remembered, because this computer has no keychain to keep it in. You will sign in again next time.',
    'keychain',
  );
}

async function welcome(answer: { rememberMe: boolean; user: User }): Promise<void> {
  await warnIfNotRemembered(answer);
  const landing = landingPage(answer.user);
  if (URL.canParse(landing)) await platform.openExternal(landing);
}

export function LoginForm({ lead = 'Welcome back to your clinic.' }: { lead?: string }): ReactElement {
  const { installation, device } = useApp();
  const { demo, acceptsApplications } = installation;
  const [asksCode, setAsksCode] = useState(false);
  const newcomer = Newcomer.parse(useLocation().state);
  const form = useCallForm(signIn, {
    values: { ...newcomer, password: '', rememberMe: false, code: '' },
    onSaved: welcome,
    expects: { two_step_needed: () => setAsksCode(true) },
  });

  function signInAs(email: string, password: string): void {
    form.methods.setValue('email', email);
    form.methods.setValue('password', password);
    form.submit();
  }

  return (
    <EntrancePage title="Sign in" lead={device ? `${device.name}, at ${device.clinicName}.` : lead}>
      <Form form={form}>
        <TextField
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          isFirst={!newcomer.email}
        />
        <PasswordField
          name="password"
          label="Password"
          autoComplete="current-password"
          isFirst={Boolean(newcomer.email)}
        />
        {asksCode && (
          <TextField
            name="code"
            label="Code"
            autoComplete="one-time-code"
            help="From your authenticator app, or one of your recovery codes."
            isFirst
          />
        )}
        <TickField name="rememberMe" label="Remember me" />
        <FormProblem />
        <SubmitButton text="Sign in" fill />
      </Form>
      <p className="entrance-links">
        <Link to="/forgot-password">Forgot your password?</Link>
        <Link to="/open-link">I have a link</Link>
        {acceptsApplications && <Link to="/join-viridian">Join</Link>}
        {!device && <Link to={PAIRING_PATH}>Pair this device</Link>}
        {platform.servers && <Link to="/welcome">{demo ? 'Leave the demo' : 'Change server'}</Link>}
      </p>
      <OtherPeople />
      {demo && (
        <section className="demo-accounts">
          <h2>
            <span className="demo-mark">Demo</span> Sign in with one click as
          </h2>
          <div>
            {demo.accounts.map(({ email, label }) => (
              <Button key={email} size="small" text={label} onClick={() => signInAs(email, demo.password)} />
            ))}
          </div>
        </section>
      )}
      <PublicLinks />
    </EntrancePage>
  );
}

export default function LoginPage(): ReactElement {
  const { user } = useApp();
  const from = useReturnPath();
  const [arrivedSignedIn] = useState(user !== null);
  useEffect(() => {
    if (arrivedSignedIn) toast.warning(MESSAGES.alreadyLoggedIn);
  }, [arrivedSignedIn]);

  return user ? <Navigate to={from} replace /> : <LoginForm />;
}
