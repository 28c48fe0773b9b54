import './security.css';
import { Button } from '@blueprintjs/core';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactElement, useState } from 'react';
import { beginTwoStep, confirmTwoStep } from '#shared/security/contract.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { PasswordField, TextField } from '../../ui/form/text-fields.tsx';

interface Key {
  key: string;
  uri: string;
}

export function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept: () => void }): ReactElement {
  const [isKept, setIsKept] = useState(false);
  return (
    <div className="stack">
      <p>Each recovery code signs you in once if you lose your phone. They are not shown again.</p>
      <div className="copyable">
        <code className="recovery-codes">{codes.join('\n')}</code>
        <CopyButton text={codes.join('\n')} />
      </div>
      <div>
        <Tick label="I have kept them somewhere safe" checked={isKept} onChange={setIsKept} />
        <Button intent="primary" text="Done" disabled={!isKept} onClick={onKept} />
      </div>
    </div>
  );
}

function Scan({ made, onConfirmed }: { made: Key; onConfirmed: (codes: string[]) => void }): ReactElement {
  const form = useCallForm(confirmTwoStep, {
    values: { code: '' },
    onSaved: ({ recoveryCodes }) => onConfirmed(recoveryCodes),
  });
  return (
    <Form form={form}>
      <div className="scan">
        <QRCodeSVG value={made.uri} size={168} marginSize={3} title="The key, to scan" />
        <div className="stack">
          <p>Scan this with an authenticator app, or type the key into it.</p>
          <div className="copyable">
            <code>{made.key.replace(/.{4}\B/g, '$& ')}</code>
          </div>
        </div>
      </div>
      <TextField name="code" label="Code from the app" autoComplete="one-time-code" isFirst />
      <FormProblem />
      <SubmitButton text="Switch on" />
    </Form>
  );
}

/** Password, then the key, then the recovery codes. */
export function TwoStepSetup({ onDone }: { onDone: () => void }): ReactElement {
  const [made, setMade] = useState<Key>();
  const [codes, setCodes] = useState<string[]>();
  const form = useCallForm(beginTwoStep, { values: { password: '' }, onSaved: (key) => setMade(key) });
  if (codes) return <RecoveryCodes codes={codes} onKept={onDone} />;
  if (made) return <Scan made={made} onConfirmed={setCodes} />;
  return (
    <Form form={form}>
      <PasswordField name="password" label="Your password" autoComplete="current-password" />
      <FormProblem />
      <SubmitButton text="Continue" />
    </Form>
  );
}
