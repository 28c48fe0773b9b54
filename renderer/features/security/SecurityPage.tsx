import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import {
  type Device,
  getSecurity,
  replaceRecoveryCodes,
  type Security,
  signOutDevice,
  stopTwoStep,
} from '#shared/security/contract.ts';
import { countOf } from '#shared/values/text.ts';
import type { Callable } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PasswordField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { toast } from '../../ui/toast.ts';
import { RecoveryCodes, TwoStepSetup } from './TwoStepSetup.tsx';

interface ProveProps<Result> extends DialogProps {
  call: Callable<'command', { password: string }, Result>;
  title: string;
  onDone: (result: Result) => void;
}

function ProveDialog<Result>({ call, title, onDone, onClose }: ProveProps<Result>): ReactElement {
  const form = useCallForm(call, {
    values: { password: '' },
    onSaved(result) {
      onClose();
      onDone(result);
    },
  });
  return (
    <FormDialog form={form} title={title} submitText="Confirm" onClose={onClose}>
      <PasswordField name="password" label="Your password" autoComplete="current-password" />
    </FormDialog>
  );
}

function TwoStep({ security }: { security: Security }): ReactElement {
  const { hasTwoStep, isTwoStepRequired, recoveryCodesLeft } = security;
  const [isSettingUp, setIsSettingUp] = useState(false);
  const [codes, setCodes] = useState<string[]>();
  if (isSettingUp) return <TwoStepSetup onDone={() => setIsSettingUp(false)} />;
  if (codes) return <RecoveryCodes codes={codes} onKept={() => setCodes(undefined)} />;
  if (!hasTwoStep) {
    return (
      <div className="stack">
        <p>With a code from an authenticator app at each sign-in, a stolen password is not enough.</p>
        <div>
          <Button intent="primary" text="Set up two-step sign-in" onClick={() => setIsSettingUp(true)} />
        </div>
      </div>
    );
  }
  return (
    <div className="stack">
      <p>
        You have {countOf(recoveryCodesLeft, 'recovery code')} left.
        {isTwoStepRequired && ' One of your workspaces requires two-step sign-in.'}
      </p>
      <div className="actions">
        <DialogButton
          text="Replace recovery codes"
          dialog={(props) => (
            <ProveDialog
              {...props}
              call={replaceRecoveryCodes}
              title="Replace recovery codes"
              onDone={({ recoveryCodes }) => setCodes(recoveryCodes)}
            />
          )}
        />
        {!isTwoStepRequired && (
          <DialogButton
            text="Switch off"
            dialog={(props) => (
              <ProveDialog
                {...props}
                call={stopTwoStep}
                title="Switch two-step sign-in off"
                onDone={() => toast.success('Two-step sign-in is off')}
              />
            )}
          />
        )}
      </div>
    </div>
  );
}

function Devices({ devices }: { devices: Device[] }): ReactElement {
  return (
    <Rows empty="No device is signed in.">
      {devices.map(({ id, device, address, createdAt, lastSeenAt, isCurrent }) => (
        <Row
          key={id}
          below={`Signed in ${formatLocal(createdAt)}. Last seen ${formatLocal(lastSeenAt)}, from ${address}.`}
          aside={
            isCurrent ? (
              <Badge tone="good">This device</Badge>
            ) : (
              <CommandButton
                size="small"
                text="Sign out"
                call={signOutDevice}
                input={{ id }}
                done="Device signed out"
              />
            )
          }
        >
          {device}
        </Row>
      ))}
    </Rows>
  );
}

export default function SecurityPage(): ReactElement {
  return (
    <Page>
      <Loaded query={useCall(getSecurity, {})}>
        {(security) => (
          <div className="stack narrow">
            <Panel
              title="Two-step sign-in"
              aside={security.hasTwoStep ? <Badge tone="good">On</Badge> : <Badge>Off</Badge>}
            >
              <div className="panel-body">
                <TwoStep security={security} />
              </div>
            </Panel>
            <Panel title="Signed-in devices">
              <Devices devices={security.devices} />
            </Panel>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
