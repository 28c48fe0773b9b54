import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { recoverAccount } from '#shared/auth/contract.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { NewPasswordFields, TextField } from '../../ui/form/text-fields.tsx';
import { type NewRecoveryCode, RecoveryCodePage } from './RecoveryCodePage.tsx';

export default function RecoverAccountPage(): ReactElement {
  const [recovered, setRecovered] = useState<NewRecoveryCode>();
  const form = useCallForm(recoverAccount, {
    values: { email: '', recoveryCode: '', password: '', confirmPassword: '' },
    onSaved: ({ recoveryCode }, { email, password }) => setRecovered({ recoveryCode, email, password }),
  });
  if (recovered) return <RecoveryCodePage {...recovered} />;

  return (
    <EntrancePage
      title="Get back in"
      lead="For super admins: use the recovery code from set-up. It also switches two-step sign-in off."
    >
      <Form form={form}>
        <TextField name="email" label="Email" type="email" autoComplete="username" isFirst />
        <TextField name="recoveryCode" label="Recovery code" />
        <NewPasswordFields label="New password" />
        <FormProblem />
        <SubmitButton text="Set new password" fill />
      </Form>
      <p className="entrance-links">
        <Link to="/login">Back to sign in</Link>
      </p>
    </EntrancePage>
  );
}
