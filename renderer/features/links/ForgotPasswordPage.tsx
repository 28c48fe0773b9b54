import { Callout } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { type Acknowledged, forgotPassword } from '#shared/links/contract.ts';
import { LINKS } from '#shared/links/links.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';

export default function ForgotPasswordPage(): ReactElement {
  const [answer, setAnswer] = useState<Acknowledged>();
  const form = useCallForm(forgotPassword, { values: { email: '' }, onSaved: (result) => setAnswer(result) });
  return (
    <EntrancePage title="Forgot your password?" lead={!answer && 'Ask for a link that sets a new one.'}>
      {answer ? (
        <Callout intent={answer.isMailed ? 'success' : 'warning'} aria-live="polite">
          {answer.isMailed
            ? `If ${answer.email} has an account, a link is on its way. It works for ${LINKS.resetPassword.life}.`
            : 'This network has no mail server, so nothing was sent. Ask your owner or a super admin to copy a link for you.'}
        </Callout>
      ) : (
        <Form form={form}>
          <TextField name="email" label="Email" type="email" autoComplete="username" isFirst />
          <FormProblem />
          <SubmitButton text="Send link" fill />
        </Form>
      )}
      <BackToSignIn>
        <Link to="/recover-account">Use a recovery code</Link>
      </BackToSignIn>
    </EntrancePage>
  );
}
