import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { listApprovalClinics } from '#shared/approvals/contract.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { LISTS } from '#shared/constants.ts';
import {
  closeOrganization,
  getOrganization,
  type Organization,
  resetOwnerPassword,
} from '#shared/organizations/contract.ts';
import { listPeople } from '#shared/people/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useHolds, useLinks, useOwnOrganizationId } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { ScreenButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { useHandOver } from '../account/hand-over.ts';
import { clinic, newClinic } from '../clinics/screens.ts';
import { OrganizationExportButton } from '../exports/OrganizationExportButton.tsx';
import { useDirectory } from '../people/directory.ts';
import { PersonLink } from '../people/PersonLink.tsx';
import { EditDialog, OwnerDialog } from './OrganizationDialogs.tsx';
import { associatedClinics, organizations } from './screens.ts';

interface Props {
  organization: Organization;
}

function ClinicsPanel({ organization: { id } }: Props): ReactElement {
  const approving = useCall(listApprovalClinics, { id }, { enabled: useHolds('Shop') }).data?.clinics ?? [];
  return (
    <Panel
      title="Clinics"
      aside={<ScreenButton screen={newClinic} values={{ organizationId: id }} icon="plus" />}
    >
      <Loaded query={useCall(listClinics, { franchiseId: id, limit: LISTS.maxPageSize })}>
        {({ items }) => (
          <Rows empty="It has no open clinic.">
            {items.map((each) => (
              <Row
                key={each.id}
                below={`${each.suburb} ${each.state}`}
                aside={
                  <>
                    {approving.some((other) => other.id === each.id) && (
                      <Badge>A doctor approves orders</Badge>
                    )}
                    {each.franchiseId === id && <Badge>Associated</Badge>}
                  </>
                }
              >
                <ScreenLink screen={clinic} values={{ clinicId: each.id }}>
                  {each.name}
                </ScreenLink>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}

function StaffPanel({ organization: { id } }: Props): ReactElement {
  const { list, add } = useDirectory();
  return (
    <Panel title="People" aside={<ScreenButton screen={add} icon="plus" />}>
      <Loaded query={useCall(listPeople, { organizationId: id })}>
        {({ items, total }) => (
          <>
            <Rows empty="Nobody works here yet.">
              {items.map((person) => (
                <Row
                  key={person.id}
                  aside={
                    <small>
                      {person.posts
                        .filter((post) => post.organization?.id === id)
                        .map(({ role }) => ROLES[role].label)
                        .join(', ')}
                    </small>
                  }
                >
                  <PersonLink id={person.id}>{fullName(person)}</PersonLink>
                </Row>
              ))}
            </Rows>
            {total > items.length && (
              <div className="panel-footer">
                <ScreenLink screen={list} values={{ organizationId: id }}>
                  See all {total}
                </ScreenLink>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function NetworkActions({ organization }: Props): ReactElement {
  const { id, name, owner } = organization;
  const handOver = useHandOver();
  const closed = useFinish('Organisation closed', useLinks().to(organizations));
  return (
    <div className="panel-footer wrapping">
      <DialogButton
        size="small"
        text={owner ? 'Change owner' : 'Choose owner'}
        dialog={(props) => <OwnerDialog {...props} organization={organization} />}
      />
      {owner && (
        <CommandButton
          size="small"
          text="Send password link"
          call={resetOwnerPassword}
          input={{ id }}
          done={(link) => handOver(link, { title: 'Password link made', name: owner.name })}
        />
      )}
      <CommandButton
        size="small"
        text="Close organisation"
        call={closeOrganization}
        input={{ id }}
        warning={`Everyone loses their role at ${name}, and it leaves the lists for good. Its records stay.`}
        done={closed}
      />
    </div>
  );
}

function OrganizationView({ organization }: Props): ReactElement {
  const {
    id,
    name,
    kind,
    owner,
    taxNumber,
    phone,
    address,
    accountManager,
    isAnalyticsEnabled,
    requiresTwoStep,
    allowsMinors,
  } = organization;
  const [isNetwork, runsIt] = [useHolds('Network'), useHolds('Organization')];
  const details = (
    <Panel title="Details">
      <Facts
        facts={{
          Owner: owner ? <PersonLink id={owner.id}>{owner.name}</PersonLink> : 'None',
          [useRegion().taxNumberName]: taxNumber,
          Phone: phone,
          Address: address,
          'Account manager': accountManager?.name,
          Analytics: isAnalyticsEnabled ? 'On' : 'Off',
          'Two-step sign-in': requiresTwoStep ? 'Required' : 'Optional',
          'Patients under 18': allowsMinors ? "With a guardian's consent" : 'Not treated',
        }}
      />
      {isNetwork && <NetworkActions organization={organization} />}
    </Panel>
  );
  return (
    <Page
      title={name}
      status={kind === 'franchise' && <Badge>Franchise</Badge>}
      actions={
        <>
          {kind === 'franchise' && <ScreenButton screen={associatedClinics} values={{ franchiseId: id }} />}
          <OrganizationExportButton id={id} name={name} />
          {(runsIt || !owner) && (
            <DialogButton
              icon="edit"
              text="Edit details"
              dialog={(props) => <EditDialog {...props} organization={organization} />}
            />
          )}
        </>
      }
    >
      <WithAside aside={details}>
        <ClinicsPanel organization={organization} />
        <StaffPanel organization={organization} />
      </WithAside>
    </Page>
  );
}

export default function OrganizationPage(): ReactElement {
  const { organizationId, franchiseId } = useParams();
  const own = useOwnOrganizationId();
  const query = useCall(getOrganization, { id: organizationId ?? franchiseId ?? own ?? '' });
  return (
    <RecordPage query={query}>
      {(organization) => <OrganizationView organization={organization} />}
    </RecordPage>
  );
}
