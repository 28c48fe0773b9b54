import type { ReactElement } from 'react';
import { APPLICATION_KINDS, APPLICATION_STATUS_LABELS } from '#shared/applications/contract.ts';
import { listReferrals, referralsCsv } from '#shared/referrals/contract.ts';
import { Badge } from '../../ui/Badge.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { application } from '../applications/screens.ts';

export default function ReferralsPage(): ReactElement {
  const list = useList(listReferrals);
  return (
    <Page lead="Who has applied through a member's personal link.">
      <ListFrame
        {...list}
        noun="referrals"
        csv={referralsCsv}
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
            title: 'Applicant',
            cell: ({ id, name, businessName, kind }) => (
              <TwoLines below={businessName || APPLICATION_KINDS[kind].label}>
                <ScreenLink screen={application} values={{ id }}>
                  {name}
                </ScreenLink>
              </TwoLines>
            ),
          },
          { title: 'Referred by', sort: 'referrer', cell: ({ referrerName }) => referrerName },
          {
            title: 'Status',
            cell: ({ status }) => (
              <Badge tone={status === 'approved' ? 'good' : 'neutral'}>
                {APPLICATION_STATUS_LABELS[status]}
              </Badge>
            ),
          },
          { title: 'Applied', sort: 'createdAt', cell: ({ createdAt }) => formatLocalDate(createdAt) },
        ]}
        empty={{
          icon: 'endorsed',
          title: 'No referrals yet',
          description:
            'Members find their link under Community. A referral offer gives them a reason to share it.',
        }}
      />
    </Page>
  );
}
