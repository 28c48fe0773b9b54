import type { ReactElement } from 'react';
import {
  APPLICATION_KINDS,
  APPLICATION_STATUS_LABELS,
  applicationsCsv,
  listApplications,
} from '#shared/applications/contract.ts';
import { inviteBusiness } from '#shared/onboarding/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { useHandOver } from '../account/hand-over.ts';
import { BLANK_IDENTITY, IdentityFields } from '../people/fields.tsx';
import { ApplicationStatus } from './ApplicationStatus.tsx';
import { application } from './screens.ts';

function InviteDialog({ onClose }: DialogProps): ReactElement {
  const handOver = useHandOver();
  const form = useCallForm(inviteBusiness, {
    values: { ...BLANK_IDENTITY, businessName: '' },
    async onSaved(link, owner) {
      onClose();
      await handOver(link, { title: 'Business invited', name: fullName(owner) });
    },
  });
  return (
    <FormDialog form={form} title="Invite a business" submitText="Send invitation" onClose={onClose}>
      <p className="dialog-lead">
        Its owner enters the business and its first clinic in three steps, and needs no approval afterwards.
      </p>
      <TextField name="businessName" label="Business name" isFirst />
      <IdentityFields />
    </FormDialog>
  );
}

export default function ApplicationsPage(): ReactElement {
  const list = useList(listApplications);
  return (
    <Page
      lead="Those who ask to join, and businesses that are onboarding. Nobody has an account until they are approved."
      actions={
        <DialogButton
          intent="primary"
          icon="plus"
          text="Invite a business"
          dialog={(props) => <InviteDialog {...props} />}
        />
      }
    >
      <ListFrame
        {...list}
        noun="applications"
        csv={applicationsCsv}
        filters={
          <Filter
            name="status"
            label="Status"
            all="Any status"
            options={APPLICATION_STATUS_LABELS}
            value={list.input.status}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: (each) => (
              <TwoLines below={each.email}>
                <ScreenLink screen={application} values={{ id: each.id }}>
                  {fullName(each)}
                </ScreenLink>
              </TwoLines>
            ),
          },
          {
            title: 'Joining as',
            cell: ({ kind, businessName }) => (
              <TwoLines below={businessName}>{APPLICATION_KINDS[kind].label}</TwoLines>
            ),
          },
          { title: 'Status', cell: (each) => <ApplicationStatus application={each} /> },
          { title: 'Started', sort: 'createdAt', cell: ({ createdAt }) => formatLocalDate(createdAt) },
        ]}
        empty={{
          icon: 'new-person',
          title: 'No applications yet',
          description: 'Invite a business, or point people to “Join” on the sign-in page.',
        }}
      />
    </Page>
  );
}
