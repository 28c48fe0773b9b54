import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import {
  type AccountManager,
  createManager,
  deleteManager,
  getManager,
  restoreManager,
  updateManager,
} from '#shared/account-managers/contract.ts';
import { LISTS } from '#shared/constants.ts';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { OrganizationLink } from '../organizations/OrganizationLink.tsx';
import { contactLog, managers } from './screens.ts';

function Actions({ manager: { id, name, deletedAt } }: { manager: AccountManager }): ReactElement {
  return (
    <>
      <ScreenButton screen={contactLog} values={{ managerId: id }} text="Messages to them" />
      {deletedAt ? (
        <CommandButton text="Restore" call={restoreManager} input={{ id }} done="Account manager restored" />
      ) : (
        <CommandButton
          text="Delete"
          call={deleteManager}
          input={{ id }}
          warning={`The organisations of ${name} have no account manager until you restore or replace them.`}
          done="Account manager deleted"
        />
      )}
    </>
  );
}

function LooksAfter({ id }: { id: string }): ReactElement {
  const organizations = useCall(listOrganizations, { accountManagerId: id, limit: LISTS.maxPageSize }).data
    ?.items;
  return (
    <FormSection title="Looks after" lead="Chosen on each organisation's page.">
      <div className="dialog-lead stack">
        {organizations?.length === 0 && 'No organisation yet.'}
        {organizations?.map((each) => (
          <p key={each.id}>
            <OrganizationLink {...each} />
          </p>
        ))}
      </div>
    </FormSection>
  );
}

function ManagerForm({ manager }: { manager?: AccountManager }): ReactElement {
  const back = useLinks().to(managers);
  const form = useCallForm<Partial<AccountManager>, unknown>(manager ? updateManager : createManager, {
    values: manager ?? { name: '', email: '', phone: '' },
    onSaved: useFinish('Account manager saved', back),
  });
  return (
    <Page
      title={manager?.name}
      status={manager?.deletedAt && <Badge tone="danger">Deleted</Badge>}
      actions={manager && <Actions manager={manager} />}
    >
      <FormFrame form={form} submitText="Save account manager" cancelTo={back}>
        <FormSection
          title="Contact"
          lead="Their organisations see these details. An account manager has no sign-in."
        >
          <TextField name="name" label="Name" />
          <TextField name="email" label="Email" type="email" />
          <TextField name="phone" label="Phone" type="tel" isOptional />
        </FormSection>
        {manager && <LooksAfter id={manager.id} />}
      </FormFrame>
    </Page>
  );
}

export default function ManagerPage(): ReactElement {
  const { managerId: id = '' } = useParams();
  const query = useCall(getManager, { id }, { enabled: id !== '' });
  return id ? (
    <RecordPage query={query}>{(manager) => <ManagerForm manager={manager} />}</RecordPage>
  ) : (
    <ManagerForm />
  );
}
