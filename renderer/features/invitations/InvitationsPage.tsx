import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import {
  type Invitation,
  invitationsCsv,
  type InvitationStatus,
  listInvitations,
  resendInvitation,
  withdrawInvitation,
} from '#shared/invitations/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton } from '../../ui/ScreenLink.tsx';
import { useHandOver } from '../account/hand-over.ts';
import { useDirectory } from '../people/directory.ts';

const LABELS: Record<InvitationStatus, string> = {
  pending: 'Not answered',
  accepted: 'Accepted',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
};
const TONES: Record<InvitationStatus, Tone> = {
  pending: 'warning',
  accepted: 'good',
  declined: 'danger',
  withdrawn: 'neutral',
};

function Actions({ invitation }: { invitation: Invitation }): ReactElement {
  const handOver = useHandOver();
  const [input, name] = [{ id: invitation.id }, fullName(invitation)];
  return (
    <div className="actions">
      <CommandButton
        size="small"
        text="Send again"
        call={resendInvitation}
        input={input}
        done={(link) => handOver(link, { title: 'Invitation renewed', name })}
      />
      <CommandButton
        size="small"
        text="Withdraw"
        call={withdrawInvitation}
        input={input}
        warning={`The link for ${name} stops working.`}
        done="Invitation withdrawn"
      />
    </div>
  );
}

export default function InvitationsPage(): ReactElement {
  const list = useList(listInvitations);
  return (
    <Page
      lead="People who have been asked to join. They appear in your lists once they accept."
      actions={<AddButton screen={useDirectory().add} />}
    >
      <ListFrame
        {...list}
        noun="invitations"
        csv={invitationsCsv}
        filters={
          <Filter
            name="status"
            label="Status"
            all="Any status"
            options={LABELS}
            value={list.input.status}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: (each) => <TwoLines below={each.email}>{fullName(each)}</TwoLines>,
          },
          {
            title: 'Role',
            cell: ({ role, place }) => <TwoLines below={place}>{ROLES[role].label}</TwoLines>,
          },
          {
            title: 'Sent',
            sort: 'createdAt',
            cell: ({ createdAt, invitedByName }) => (
              <TwoLines below={invitedByName}>{formatLocalDate(createdAt)}</TwoLines>
            ),
          },
          {
            title: 'Status',
            cell: ({ status, expiresAt }) => (
              <TwoLines below={status === 'pending' && `Link valid to ${formatLocalDate(expiresAt)}`}>
                <Badge tone={TONES[status]}>{LABELS[status]}</Badge>
              </TwoLines>
            ),
          },
          {
            title: 'Actions',
            isFigure: true,
            isTitleHidden: true,
            cell: (each) => each.status === 'pending' && <Actions invitation={each} />,
          },
        ]}
        empty={{
          icon: 'envelope',
          title: 'No invitations yet',
          description: 'When a clinic adds a person, their invitation shows here.',
        }}
      />
    </Page>
  );
}
