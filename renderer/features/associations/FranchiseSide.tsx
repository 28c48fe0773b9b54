import type { ReactElement } from 'react';
import {
  endAssociation,
  listSentRequests,
  requestAssociation,
  withdrawRequest,
} from '#shared/associations/contract.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { LISTS } from '#shared/constants.ts';
import { getOrganization } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { clinic } from '../clinics/screens.ts';
import { franchise } from '../organizations/screens.ts';

function RequestDialog({ franchiseId, onClose }: DialogProps & { franchiseId: string }): ReactElement {
  const form = useCallForm(requestAssociation, {
    values: { franchiseId, email: '' },
    onSaved: closing('Request sent', onClose),
  });
  return (
    <FormDialog form={form} title="Ask a clinic to join" submitText="Send request" onClose={onClose}>
      <TextField
        name="email"
        label="Account holder's email"
        type="email"
        help="They choose which of their clinics joins, or decline."
        isFirst
      />
    </FormDialog>
  );
}

export function FranchiseSide({ franchiseId }: { franchiseId: string }): ReactElement {
  const links = useLinks();
  const owner = useCall(getOrganization, { id: franchiseId }, { enabled: links.canOpen(franchise) }).data
    ?.name;
  return (
    <Page
      trail={owner ? [{ title: owner, to: links.to(franchise, { franchiseId }) }] : []}
      lead="An associated clinic keeps its own business. The franchise reaches its staff and records until either side ends it."
      actions={
        <DialogButton
          intent="primary"
          icon="plus"
          text="Ask a clinic to join"
          dialog={(props) => <RequestDialog {...props} franchiseId={franchiseId} />}
        />
      }
    >
      <div className="stack narrow">
        <Panel title="Clinics">
          <Loaded
            query={useCall(listClinics, { franchiseId, filter: 'associated', limit: LISTS.maxPageSize })}
          >
            {({ items }) => (
              <Rows empty="No clinic is associated yet.">
                {items.map(({ id, name, organizationName }) => (
                  <Row
                    key={id}
                    below={organizationName}
                    aside={
                      <CommandButton
                        size="small"
                        text="End association"
                        call={endAssociation}
                        input={{ clinicId: id }}
                        warning={`The franchise loses all sight of ${name} at once.`}
                        done="Association ended"
                      />
                    }
                  >
                    <ScreenLink screen={clinic} values={{ clinicId: id }}>
                      {name}
                    </ScreenLink>
                  </Row>
                ))}
              </Rows>
            )}
          </Loaded>
        </Panel>
        <Panel title="Waiting for an answer">
          <Loaded query={useCall(listSentRequests, { franchiseId })}>
            {({ requests }) => (
              <Rows empty="No request is waiting.">
                {requests.map(({ id, email, createdAt }) => (
                  <Row
                    key={id}
                    below={`Sent ${formatLocalDate(createdAt)}`}
                    aside={
                      <CommandButton
                        size="small"
                        text="Withdraw"
                        call={withdrawRequest}
                        input={{ id }}
                        done="Request withdrawn"
                      />
                    }
                  >
                    {email}
                  </Row>
                ))}
              </Rows>
            )}
          </Loaded>
        </Panel>
      </div>
    </Page>
  );
}
