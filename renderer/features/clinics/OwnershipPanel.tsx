import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { associateClinic, endAssociation, getClinicFranchise } from '#shared/associations/contract.ts';
import {
  type ClinicRecord,
  closeClinic,
  reopenClinic,
  resetAccountHolderPassword,
  transferClinic,
} from '#shared/clinics/contract.ts';
import { getOwner } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { useHandOver } from '../account/hand-over.ts';
import { OrganizationPicker } from '../organizations/fields.tsx';
import { organization } from '../organizations/screens.ts';
import { PersonLink } from '../people/PersonLink.tsx';

interface Props {
  clinic: ClinicRecord;
}

function TransferDialog({ clinic, onClose }: Props & DialogProps): ReactElement {
  const form = useCallForm(transferClinic, {
    values: { clinicId: clinic.id, organizationId: '', keepsStaff: true },
    onSaved: closing('Account transferred', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Transfer ${clinic.name}`}
      submitText="Transfer account"
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        Its patients, orders and drug book go with it, and {clinic.organizationName} loses all sight of them.
        Its account holder, bank account and any association end.
      </p>
      <OrganizationPicker />
      <TickField name="keepsStaff" label="Its doctors, nurses and front desk go with it" />
    </FormDialog>
  );
}

function AssociateDialog({ clinic, onClose }: Props & DialogProps): ReactElement {
  const form = useCallForm(associateClinic, {
    values: { clinicId: clinic.id, franchiseId: '' },
    onSaved: closing('Clinic associated', onClose),
  });
  return (
    <FormDialog form={form} title="Associate with a franchise" submitText="Associate" onClose={onClose}>
      <p className="dialog-lead">
        The franchise will see this clinic's patients and records. Both sides are told.
      </p>
      <OrganizationPicker name="franchiseId" kind="franchise" />
    </FormDialog>
  );
}

function Actions({ clinic }: Props): ReactElement {
  const { id, name, closedAt, franchiseName, accountHolder, isOwn } = clinic;
  const isNetwork = useHolds('Network');
  const handOver = useHandOver();
  if (closedAt)
    return (
      <CommandButton
        size="small"
        text="Reopen clinic"
        call={reopenClinic}
        input={{ id }}
        done="Clinic reopened"
      />
    );
  return (
    <>
      {isNetwork && (
        <DialogButton
          size="small"
          text="Transfer account"
          dialog={(props) => <TransferDialog {...props} clinic={clinic} />}
        />
      )}
      {isNetwork && !franchiseName && (
        <DialogButton
          size="small"
          text="Associate"
          dialog={(props) => <AssociateDialog {...props} clinic={clinic} />}
        />
      )}
      {franchiseName && (
        <CommandButton
          size="small"
          text="End association"
          call={endAssociation}
          input={{ clinicId: id }}
          warning={`${franchiseName} loses all sight of ${name} at once.`}
          done="Association ended"
        />
      )}
      {isOwn && accountHolder && (
        <CommandButton
          size="small"
          text="Send password link"
          call={resetAccountHolderPassword}
          input={{ id }}
          done={(link) => handOver(link, { title: 'Password link made', name: accountHolder.name })}
        />
      )}
      {isOwn && (
        <CommandButton
          size="small"
          text="Close clinic"
          call={closeClinic}
          input={{ id }}
          warning={`The staff of ${name} lose sight of it. Its records stay, and it can be reopened.`}
          done="Clinic closed"
        />
      )}
    </>
  );
}

export function OwnershipPanel({ clinic }: Props): ReactElement {
  const { organizationId, organizationName, accountHolder, accountLevelName } = clinic;
  const [runsOrganization, actsForBusiness] = [useHolds('Organization'), useHolds('Business')];
  const { franchise } = useCall(getClinicFranchise, { clinicId: clinic.id }).data ?? {};
  // Neither a franchise that is only associated with it, nor an admin without Network, can read its organisation.
  const { reach } = ROLES[useWorkspace().user.userType];
  const seesOwner = useHolds('Network') || (clinic.isOwn && reach !== 'network');
  const { owner } = useCall(getOwner, { id: organizationId }, { enabled: seesOwner }).data ?? {};
  return (
    <Panel title="Account">
      <Facts
        facts={{
          Organisation: (
            <ScreenLink screen={organization} values={{ organizationId }}>
              {organizationName}
            </ScreenLink>
          ),
          Owner: owner && `${owner.name}\n${owner.email}`,
          'Associated with': franchise?.id === organizationId ? null : franchise?.name,
          'Account holder': accountHolder && (
            <PersonLink id={accountHolder.id}>{accountHolder.name}</PersonLink>
          ),
          'Account level': accountLevelName ?? 'None: list prices',
        }}
      />
      {runsOrganization && actsForBusiness && (
        <div className="panel-footer wrapping">
          <Actions clinic={clinic} />
        </div>
      )}
    </Panel>
  );
}
