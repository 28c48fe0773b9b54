import type { ReactElement } from 'react';
import { checkToken, choosePassword } from '#shared/links/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useParameter } from '../../app/workspace.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { NewPasswordFields } from '../../ui/form/text-fields.tsx';
import { LinkGate } from './LinkGate.tsx';

function PasswordForm({ token, email }: { token: string; email: string }): ReactElement {
  const form = useCallForm(choosePassword, {
    values: { token, password: '', confirmPassword: '' },
    onSaved: useFinish('Password saved. Sign in with it.', '/login', { email }),
  });
  return (
    <EntrancePage title="Choose your password" lead={`You sign in as ${email}.`}>
      <Form form={form}>
        <NewPasswordFields label="New password" />
        <FormProblem />
        <SubmitButton text="Save password" fill />
      </Form>
    </EntrancePage>
  );
}

export default function ChoosePasswordPage(): ReactElement {
  const token = useParameter('token');
  return (
    <LinkGate query={useCall(checkToken, { token })}>
      {({ email }) => <PasswordForm token={token} email={email} />}
    </LinkGate>
  );
}
