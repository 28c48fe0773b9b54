import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import {
  getSentry,
  removeSentry,
  saveSentry,
  type SentryStatus,
  testSentry,
} from '#shared/faults/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PasswordField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';

const TESTED = 'Connected. Sentry has a test event.';

const CONTENTS = {
  'It holds': 'The kind of error, the lines of code, the pattern of the page or call, and the version.',
  'It never holds': 'The error’s message, an address, anything typed, or who was signed in.',
};

function DsnDialog({ onClose }: DialogProps): ReactElement {
  const form = useCallForm(saveSentry, { values: { dsn: '' }, onSaved: closing('Sentry is on', onClose) });
  const test = useCommand(testSentry);
  const testTyped = form.methods.handleSubmit((typed) =>
    test.mutate(typed, { onSuccess: () => toast.success(TESTED) }),
  );
  return (
    <FormDialog form={form} title="Sentry" submitText="Report to Sentry" onClose={onClose}>
      <PasswordField
        name="dsn"
        label="DSN"
        autoComplete="new-password"
        help="From your Sentry project’s client keys. It is stored encrypted and never shown again."
        isFirst
      />
      <Button text="Test connection" loading={test.isPending} onClick={() => void testTyped()} />
    </FormDialog>
  );
}

function SentryOn({
  sentry: { host, projectId, lastSentAt, problem },
}: {
  sentry: SentryStatus;
}): ReactElement {
  return (
    <Panel
      title="Sentry"
      aside={<Badge tone={problem ? 'warning' : 'good'}>{problem ? 'Not arriving' : 'On'}</Badge>}
    >
      <Facts
        facts={{
          'Reports go to': `Project ${projectId} at ${host}`,
          'Last report': lastSentAt ? formatLocal(lastSentAt) : 'None since the server started',
          Problem: problem,
        }}
      />
      <div className="panel-footer actions">
        <CommandButton text="Test connection" call={testSentry} input={{}} done={TESTED} />
        <DialogButton text="Change DSN" dialog={(props) => <DsnDialog {...props} />} />
        <CommandButton
          variant="minimal"
          intent="danger"
          text="Switch off"
          call={removeSentry}
          input={{}}
          warning="The DSN is forgotten, and errors go only to the local log."
          done="Sentry is off"
        />
      </div>
    </Panel>
  );
}

function SentryOff(): ReactElement {
  return (
    <Panel title="Sentry" aside={<Badge>Off</Badge>}>
      <div className="panel-body">
        <p className="dialog-lead">
          Errors go only to the local log. With Sentry, you also hear of those on the server, in browsers and
          in each desktop app.
        </p>
        <DialogButton intent="primary" text="Set up Sentry" dialog={(props) => <DsnDialog {...props} />} />
      </div>
    </Panel>
  );
}

export default function ErrorReportsPage(): ReactElement {
  const contents = (
    <Panel title="A report">
      <Facts facts={CONTENTS} />
    </Panel>
  );
  return (
    <Page lead="Where Viridian’s own faults are reported.">
      <WithAside aside={contents}>
        <Loaded query={useCall(getSentry, {})}>
          {({ sentry }) => (sentry ? <SentryOn sentry={sentry} /> : <SentryOff />)}
        </Loaded>
      </WithAside>
    </Page>
  );
}
