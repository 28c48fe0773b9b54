import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import {
  type Backup,
  type Backups,
  type BackupStatus,
  confirmRestore,
  getBackups,
  startBackup,
  stopBackups,
} from '#shared/backups/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { countOf, formatSize } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { PlanDialog } from './PlanDialog.tsx';

const STATUSES: Record<BackupStatus, { label: string; tone: Tone }> = {
  waiting: { label: 'Starting', tone: 'neutral' },
  running: { label: 'Under way', tone: 'neutral' },
  done: { label: 'Checked', tone: 'good' },
  failed: { label: 'Failed', tone: 'danger' },
};

function BackupRow({ backup: { status, path, size, problem, createdAt } }: { backup: Backup }): ReactElement {
  const { label, tone } = STATUSES[status];
  const file = status === 'done' && `${formatSize(size)}, ${path}`;
  return (
    <Row below={[problem, file].filter(Boolean).join(' ')} aside={<Badge tone={tone}>{label}</Badge>}>
      {formatLocal(createdAt)}
    </Row>
  );
}

function PlanPanel({ plan }: Pick<Backups, 'plan'>): ReactElement {
  return (
    <Panel title="Every day">
      {plan ? (
        <Facts
          facts={{
            Folder: plan.folder,
            Keeps: `The latest ${countOf(plan.keep, 'backup')}`,
            Passphrase: plan.hasPassphrase ? 'Set' : 'None',
          }}
        />
      ) : (
        <p className="panel-body">If this computer is lost, so is everything in Viridian.</p>
      )}
      <div className="panel-footer wrapping">
        <DialogButton
          intent={plan ? 'none' : 'primary'}
          text={plan ? 'Change' : 'Choose a folder'}
          dialog={(props) => <PlanDialog {...props} plan={plan} />}
        />
        {plan && (
          <CommandButton
            text="Switch off"
            call={stopBackups}
            input={{}}
            warning="No more backups are made. Those that have been made stay in their folder."
            done="Backups are off"
          />
        )}
      </div>
    </Panel>
  );
}

function Confirming(): ReactElement {
  return (
    <Callout intent="warning" title="This is a restored copy">
      <div className="stack">
        <p>
          It sends no mail, collects no payments, and tells Xero, Sage and HubSpot nothing. If this is only a
          trial, leave it so.
        </p>
        <div className="wrapping">
          <CommandButton
            text="Make this the real one"
            call={confirmRestore}
            input={{}}
            warning="Go on only if the installation that it came from is gone or switched off. With both running, patients get each mail twice, and clinics can be charged twice."
            done="Mail and payments go on from here"
          />
        </div>
      </div>
    </Callout>
  );
}

function Overview({ plan, warning, backups, isUnconfirmedCopy }: Backups): ReactElement {
  const isBusy = backups.some(({ status }) => status === 'waiting' || status === 'running');
  const aside = (
    <>
      <PlanPanel plan={plan} />
      <Panel title="Restoring">
        <p className="panel-body">
          In the desktop app, choose Change server on the sign-in page, then Restore a backup. On a server,
          run <code>viridian restore</code>. Try it once on another computer.
        </p>
      </Panel>
    </>
  );
  return (
    <WithAside aside={aside}>
      {warning && !isUnconfirmedCopy && (
        <Callout intent="warning" compact>
          {warning}.
        </Callout>
      )}
      <Panel
        title="Backups"
        aside={
          plan && (
            <CommandButton
              size="small"
              text="Back up now"
              disabled={isBusy}
              call={startBackup}
              input={{}}
              done="A backup is starting"
            />
          )
        }
      >
        <Rows empty="None has been made.">
          {backups.map((backup) => (
            <BackupRow key={backup.id} backup={backup} />
          ))}
        </Rows>
      </Panel>
    </WithAside>
  );
}

export default function BackupsPage(): ReactElement {
  return (
    <Page lead="The database, its key and every uploaded file, copied while Viridian is in use.">
      <Loaded query={useCall(getBackups, {}, { everyMs: 2 * DURATION.second })}>
        {(state) => (
          <div className="stack">
            {state.isUnconfirmedCopy && <Confirming />}
            {state.isAvailable ? (
              <Overview {...state} />
            ) : (
              <Callout>
                This server keeps its data in PostgreSQL. Back that up with PostgreSQL's own tools, together
                with the server's files and its key.
              </Callout>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
