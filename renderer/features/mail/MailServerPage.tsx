import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import {
  getMailServer,
  type MailServer,
  removeMailServer,
  saveMailServer,
  testMailServer,
} from '#shared/mail/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { optionsOf, SelectField } from '../../ui/form/choice-fields.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { FieldRow, FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { WholeNumberField } from '../../ui/form/number-fields.tsx';
import { PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';
import { outbox } from './screens.ts';

const SECURITY: Record<MailServer['security'], string> = { starttls: 'STARTTLS', tls: 'TLS', none: 'None' };
const BLANK: MailServer = { host: '', port: 587, security: 'starttls', username: '', sender: '' };

function MailServerForm({ server }: { server: MailServer | null }): ReactElement {
  const back = useLinks().to(outbox);
  const form = useCallForm(saveMailServer, {
    values: { ...(server ?? BLANK), password: '' },
    onSaved: useFinish('Mail server saved', back),
  });
  const test = useCommand(testMailServer, { showsOwnErrors: true });
  const remove = useCommand(removeMailServer);
  const finishRemoving = useFinish('Mail is no longer sent', back);

  const testConnection = form.methods.handleSubmit((values) =>
    test.mutate(values, {
      onSuccess: ({ host }) => toast.success(`Connected to ${host}`),
      onError: ({ message }) => toast.notice(message, 'mail server'),
    }),
  );
  const otherActions = (
    <>
      <Button text="Test connection" loading={test.isPending} onClick={() => void testConnection()} />
      {server && (
        <Button
          variant="minimal"
          intent="danger"
          text="Stop sending mail"
          onClick={() => remove.mutate({}, { onSuccess: () => void finishRemoving() })}
        />
      )}
    </>
  );

  return (
    <FormFrame form={form} submitText="Save mail server" cancelTo={back} otherActions={otherActions}>
      <FormSection
        title="SMTP"
        lead="Your mail provider lists these. The password is stored encrypted and never shown again."
      >
        <TextField name="host" label="Host" placeholder="smtp.example.com" isFirst />
        <FieldRow>
          <WholeNumberField name="port" label="Port" />
          <SelectField name="security" label="Encryption" options={optionsOf(SECURITY)} />
        </FieldRow>
        <FieldRow>
          <TextField name="username" label="User name" isOptional />
          <PasswordField
            name="password"
            label="Password"
            autoComplete="new-password"
            isOptional
            help={server && 'Leave empty to keep the saved one.'}
          />
        </FieldRow>
        <TextField name="sender" label="Send as" type="email" />
      </FormSection>
    </FormFrame>
  );
}

export default function MailServerPage(): ReactElement {
  return (
    <Page>
      <Loaded query={useCall(getMailServer, {})}>{({ server }) => <MailServerForm server={server} />}</Loaded>
    </Page>
  );
}
