import type { ReactElement } from 'react';
import {
  type CommunityMember,
  listCommunityMembers,
  removeCommunityMember,
} from '#shared/community/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useHolds } from '../../app/workspace.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';

function removal(member: CommunityMember): ReactElement {
  return (
    <CommandButton
      size="small"
      text="Remove"
      aria-label={`Remove ${fullName(member)}`}
      call={removeCommunityMember}
      input={{ id: member.id }}
      warning={`The listing of ${fullName(member)} is deleted. Their account is not changed.`}
      done="Listing removed"
    />
  );
}

export default function MembersPage(): ReactElement {
  return (
    <Page lead="The people who have chosen to be listed.">
      <ListFrame
        {...useList(listCommunityMembers)}
        noun="members"
        columns={[
          {
            title: 'Member',
            sort: 'name',
            cell: (member) => (
              <div className="with-avatar">
                <Avatar person={member} />
                <TwoLines below={member.roles.join(', ')}>{fullName(member)}</TwoLines>
              </div>
            ),
          },
          { title: 'Works at', cell: ({ place, email }) => <TwoLines below={email}>{place}</TwoLines> },
          { title: 'About', cell: ({ about }) => <span className="prose">{about}</span> },
          { title: 'Joined', sort: 'createdAt', cell: ({ createdAt }) => formatLocalDate(createdAt) },
        ]}
        actions={useHolds('Content') ? removal : undefined}
        empty={{
          icon: 'people',
          title: 'Nobody has joined yet',
          description: 'People at clinics join from the community portal.',
        }}
      />
    </Page>
  );
}
