import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { ResultOf } from '#shared/api/call.ts';
import { APPLICATION_KINDS, decideApplication, getApplication } from '#shared/applications/contract.ts';
import { formatAddress } from '#shared/clinics/address.ts';
import { renewOnboardingLink } from '#shared/onboarding/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useParameter } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { useHandOver } from '../account/hand-over.ts';
import { PersonLink } from '../people/PersonLink.tsx';
import { ApplicationStatus } from './ApplicationStatus.tsx';

function RejectDialog({ id, onClose }: DialogProps & { id: string }): ReactElement {
  const form = useCallForm(decideApplication, {
    values: { id, action: 'reject', reason: '' },
    onSaved: closing('Application rejected', onClose),
  });
  return (
    <FormDialog
      form={form}
      title="Reject this application"
      submitText="Reject application"
      intent="danger"
      onClose={onClose}
    >
      <TextField name="reason" label="Reason" help="They are emailed this." isOptional isFirst />
    </FormDialog>
  );
}

function ApplicationView({ application }: { application: ResultOf<typeof getApplication> }): ReactElement {
  const { id, kind, status, clinic, bankAccount, actions, registrationNumber, registrationExpiresOn } =
    application;
  const handOver = useHandOver();
  const name = fullName(application);
  return (
    <Page
      title={name}
      status={<ApplicationStatus application={application} />}
      lead={`Joining as: ${APPLICATION_KINDS[kind].label}`}
      actions={
        <>
          {actions.includes('reject') && (
            <DialogButton text="Reject" dialog={(props) => <RejectDialog {...props} id={id} />} />
          )}
          {actions.includes('resend') && (
            <CommandButton
              text="Send a new link"
              call={renewOnboardingLink}
              input={{ id }}
              done={(link) => handOver(link, { title: 'Link renewed', name })}
            />
          )}
          {actions.includes('approve') && (
            <CommandButton
              intent="primary"
              text="Approve"
              call={decideApplication}
              input={{ id, action: 'approve' }}
              done="Application approved"
            />
          )}
        </>
      }
    >
      <div className="stack narrow">
        {status === 'unverified' && (
          <Callout intent="warning">
            Nobody has shown that this email address is theirs. Approve only if you know who applied.
          </Callout>
        )}
        <Panel>
          <div className="two-column-facts">
            <Facts
              facts={{
                Account: status === 'approved' && <PersonLink id={id}>{name}</PersonLink>,
                Email: application.email,
                Phone: application.phone,
                Registration:
                  registrationExpiresOn &&
                  `${registrationNumber}\nValid to ${formatDate(registrationExpiresOn)}`,
                Business: application.businessName,
                [useRegion().taxNumberName]: application.taxNumber,
                Clinic: clinic && `${clinic.name}\n${formatAddress(clinic)}`,
                'Bank account': bankAccount && `${bankAccount.accountName}, ending in ${bankAccount.ending}`,
                'Invited by': application.invitedByName,
                'Referred by': application.referrerName,
                'Decided by': application.decidedByName,
                Reason: application.reason,
              }}
            />
          </div>
        </Panel>
      </div>
    </Page>
  );
}

export default function ApplicationPage(): ReactElement {
  return (
    <RecordPage query={useCall(getApplication, { id: useParameter('id') })}>
      {(application) => <ApplicationView application={application} />}
    </RecordPage>
  );
}
