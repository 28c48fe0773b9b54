import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { getInvitationByLink, type Invitation, register } from '#shared/invitations/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { NewPasswordFields, TextField } from '../../ui/form/text-fields.tsx';
import JoinPage from '../applications/JoinPage.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';
import { LinkGate } from '../links/LinkGate.tsx';

function AcceptForm({ token, invitation }: { token: string; invitation: Invitation }): ReactElement {
  const { email, place, role, invitedByName } = invitation;
  const isInvitee = useApp().user?.email === email;
  const form = useCallForm(register, {
    values: { ref: token, email, displayName: fullName(invitation), password: '', confirmPassword: '' },
    onSaved: useFinish(
      isInvitee ? 'Invitation accepted' : 'Invitation accepted. Sign in to begin.',
      isInvitee ? '/select-workspace' : '/login',
      { email },
    ),
  });
  return (
    <EntrancePage
      title={`Join ${place}`}
      lead={`${invitedByName} invites ${email}, as ${ROLES[role].label.toLowerCase()}. Choose a password, or if you already sign in here, enter the one that you have.`}
    >
      <Form form={form}>
        <TextField name="displayName" label="Full name" autoComplete="name" />
        <NewPasswordFields />
        <FormProblem />
        <SubmitButton text="Accept invitation" fill />
      </Form>
      <BackToSignIn />
    </EntrancePage>
  );
}

function ByInvitation({ token }: { token: string }): ReactElement {
  return (
    <LinkGate query={useCall(getInvitationByLink, { ref: token })}>
      {(invitation) => <AcceptForm token={token} invitation={invitation} />}
    </LinkGate>
  );
}

export default function RegisterPage(): ReactElement {
  const token = useSearchParams()[0].get('ref');
  return token ? <ByInvitation key={token} token={token} /> : <JoinPage />;
}
