import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import {
  answerRequest,
  type AssociationRequest,
  endAssociation,
  listMyAssociations,
} from '#shared/associations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { SelectField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { FranchiseSide } from './FranchiseSide.tsx';

interface Asked {
  request: AssociationRequest;
  clinics: Named[];
}

function AcceptDialog({
  request: { id, franchiseName },
  clinics,
  onClose,
}: DialogProps & Asked): ReactElement {
  const form = useCallForm(answerRequest, {
    values: { id, clinicId: clinics.length === 1 ? clinics[0]?.id : '' },
    onSaved: closing('Request accepted', onClose),
  });
  return (
    <FormDialog form={form} title={`Join ${franchiseName}`} submitText="Join the franchise" onClose={onClose}>
      <p className="dialog-lead">
        The franchise will see this clinic's patients, orders and drug book, and can manage its staff. You can
        end this at any time.
      </p>
      <SelectField
        name="clinicId"
        label="Clinic"
        options={clinics.map((each) => ({ value: each.id, label: each.name }))}
      />
    </FormDialog>
  );
}

function Request(asked: Asked): ReactElement {
  const { id, franchiseName, createdAt } = asked.request;
  return (
    <Row
      below={`Asked ${formatLocalDate(createdAt)}`}
      aside={
        <>
          <DialogButton
            intent="primary"
            text="Accept"
            dialog={(props) => <AcceptDialog {...props} {...asked} />}
          />
          <CommandButton
            text="Decline"
            call={answerRequest}
            input={{ id, clinicId: null }}
            done="Request declined"
          />
        </>
      }
    >
      {franchiseName}
    </Row>
  );
}

function ClinicSide(): ReactElement {
  return (
    <Page lead="A franchise can ask one of your clinics to join it. Nothing changes until you accept.">
      <Loaded query={useCall(listMyAssociations, {})}>
        {({ clinics, requests }) => (
          <div className="stack narrow">
            <Panel title="Requests">
              <Rows empty="No franchise is waiting for an answer.">
                {requests.map((request) => (
                  <Request
                    key={request.id}
                    request={request}
                    clinics={clinics.filter(({ franchise }) => !franchise)}
                  />
                ))}
              </Rows>
            </Panel>
            <Panel title="Your clinics">
              <Rows empty="You have no open clinic.">
                {clinics.map(({ id, name, franchise }) => (
                  <Row
                    key={id}
                    below={franchise ? `Associated with ${franchise.name}` : 'Not associated'}
                    aside={
                      franchise && (
                        <CommandButton
                          size="small"
                          text="End association"
                          call={endAssociation}
                          input={{ clinicId: id }}
                          warning={`${franchise.name} loses all sight of ${name} at once.`}
                          done="Association ended"
                        />
                      )
                    }
                  >
                    {name}
                  </Row>
                ))}
              </Rows>
            </Panel>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

export default function AssociationsPage(): ReactElement {
  const { user } = useWorkspace();
  const own = ROLES[user.userType].organizationKind === 'franchise' ? user.organizations[0]?._id : undefined;
  const franchiseId = useParams().franchiseId ?? own;
  return franchiseId ? <FranchiseSide franchiseId={franchiseId} /> : <ClinicSide />;
}
