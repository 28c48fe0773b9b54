import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { listCredentials, reviewProfile } from '#shared/credentials/contract.ts';
import { getPerson } from '#shared/people/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useParameter } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { pathOfPerson, useDirectory } from '../people/directory.ts';
import { PersonLink } from '../people/PersonLink.tsx';
import { ChangeTable, titleOfChange } from './ChangeTable.tsx';

interface Decision {
  uid: string;
  changeIds: string[];
}

function RejectDialog({
  decision,
  back,
  onClose,
}: DialogProps & { decision: Decision; back: string }): ReactElement {
  const form = useCallForm(reviewProfile, {
    values: { ...decision, action: 'reject', reason: '' },
    onSaved: useFinish('Changes rejected', back),
  });
  return (
    <FormDialog
      form={form}
      title="Reject these changes"
      submitText="Reject changes"
      intent="danger"
      onClose={onClose}
    >
      <TextField name="reason" label="Reason" help="They are shown this." isOptional isFirst />
    </FormDialog>
  );
}

function Decide({ decision }: { decision: Decision }): ReactElement {
  const back = pathOfPerson(useLinks(), useDirectory(), decision.uid);
  return (
    <div className="actions">
      <CommandButton
        intent="primary"
        text="Approve changes"
        call={reviewProfile}
        input={{ ...decision, action: 'approve' }}
        done={useFinish('Changes approved', back)}
      />
      <DialogButton
        text="Reject"
        dialog={(props) => <RejectDialog {...props} decision={decision} back={back} />}
      />
    </div>
  );
}

export default function ReviewPage(): ReactElement {
  const userId = useParameter('userId');
  const changes = useCall(listCredentials, { userId });
  return (
    <RecordPage query={useCall(getPerson, { id: userId })}>
      {(person) => (
        <Page
          lead={
            <>
              For <PersonLink id={userId}>{fullName(person)}</PersonLink>. Check a registration against its
              public register before you approve.
            </>
          }
        >
          <Loaded query={changes}>
            {({ pending }) => (
              <div className="stack narrow">
                {pending.map((change) => (
                  <Panel
                    key={change.id}
                    title={titleOfChange(change)}
                    aside={
                      <small>
                        {change.proposedByName}, {formatLocal(change.createdAt)}
                      </small>
                    }
                  >
                    <ChangeTable change={change} />
                  </Panel>
                ))}
                {pending.length > 0 ? (
                  <Decide decision={{ uid: userId, changeIds: pending.map(({ id }) => id) }} />
                ) : (
                  <Panel>
                    <NonIdealState
                      icon="tick-circle"
                      title="Nothing waits for review"
                      description="Every change to this profile has been decided."
                    />
                  </Panel>
                )}
              </div>
            )}
          </Loaded>
        </Page>
      )}
    </RecordPage>
  );
}
