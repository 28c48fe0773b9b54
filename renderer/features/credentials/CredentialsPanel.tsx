import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import {
  type Credential,
  listCredentials,
  removeCredential,
  withdrawChange,
} from '#shared/credentials/contract.ts';
import { CREDENTIAL_LABELS } from '#shared/credentials/rules.ts';
import { formatDate } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { toast } from '../../ui/toast.ts';
import { CredentialBadge } from '../people/PersonLink.tsx';
import { ChangeTable, titleOfChange } from './ChangeTable.tsx';
import { CredentialDialog } from './CredentialDialog.tsx';
import { DocumentButton } from '../../ui/DocumentButton.tsx';

interface Props {
  userId: string;
  mayEdit: boolean;
}

function CredentialRow({ userId, mayEdit, credential }: Props & { credential: Credential }): ReactElement {
  const { id, kind, name, number, expiresOn, state, document } = credential;
  return (
    <Row
      below={[number, expiresOn ? `Valid to ${formatDate(expiresOn)}` : 'Does not expire']
        .filter(Boolean)
        .join(' · ')}
      aside={
        <>
          {document && <DocumentButton file={document} />}
          {mayEdit && (
            <>
              <DialogButton
                size="small"
                text="Renew"
                aria-label={`Renew ${name}`}
                dialog={(props) => <CredentialDialog {...props} userId={userId} credential={credential} />}
              />
              <CommandButton
                size="small"
                text="Remove"
                aria-label={`Remove ${name}`}
                call={removeCredential}
                input={{ userId, id }}
                warning={`${name} comes off this profile, with its document.`}
                done={({ awaitsReview }) => toast.success(awaitsReview ? 'Sent for review' : 'Removed')}
              />
            </>
          )}
        </>
      }
    >
      {CREDENTIAL_LABELS[kind]}: {name} <CredentialBadge state={state} />
    </Row>
  );
}

export function CredentialsPanel({ userId, mayEdit }: Props): ReactElement {
  const { user } = useWorkspace();
  return (
    <Loaded query={useCall(listCredentials, { userId })}>
      {({ credentials, pending, lastRejection }) => (
        <>
          <Panel
            title="Registration, insurance and training"
            aside={
              mayEdit && (
                <DialogButton
                  size="small"
                  icon="plus"
                  text="Add credential"
                  dialog={(props) => <CredentialDialog {...props} userId={userId} />}
                />
              )
            }
          >
            {lastRejection && (
              <Callout className="review-note" intent="warning" compact>
                The last changes were rejected on {formatLocalDate(lastRejection.decidedAt)}. Reason:{' '}
                {lastRejection.reason}
              </Callout>
            )}
            <Rows
              empty={
                pending.length > 0
                  ? 'Nothing counts yet. A super admin reviews each change first.'
                  : 'Nothing is recorded yet. Begin with the registration.'
              }
            >
              {credentials.map((credential) => (
                <CredentialRow key={credential.id} {...{ userId, mayEdit, credential }} />
              ))}
            </Rows>
          </Panel>
          {pending.map((change) => (
            <Panel
              key={change.id}
              title={titleOfChange(change)}
              aside={
                <div className="actions">
                  <Badge tone="warning">Waiting for review</Badge>
                  {(user.id === userId || change.proposedByName === fullName(user)) && (
                    <CommandButton
                      size="small"
                      text="Take back"
                      call={withdrawChange}
                      input={{ userId, id: change.id }}
                      done="Change taken back"
                    />
                  )}
                </div>
              }
            >
              <ChangeTable change={change} />
            </Panel>
          ))}
        </>
      )}
    </Loaded>
  );
}
