import type { ReactElement } from 'react';
import { listJobs } from '#shared/settings/contract.ts';
import { useCall } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';

export default function JobsPage(): ReactElement {
  return (
    <Page lead="The server runs these by itself, and catches up after it has been off.">
      <Panel>
        <Loaded query={useCall(listJobs, {})}>
          {({ jobs }) => (
            <DataTable
              rows={jobs.map((job) => ({ ...job, id: job.name }))}
              columns={[
                {
                  title: 'Job',
                  cell: ({ description, lastError }) => <TwoLines below={lastError}>{description}</TwoLines>,
                },
                {
                  title: 'Last run',
                  cell: ({ lastRunAt }) => (lastRunAt ? formatLocal(lastRunAt) : 'Not yet'),
                },
                {
                  title: 'Result',
                  cell: ({ lastRunAt, lastError }) =>
                    lastRunAt &&
                    (lastError ? <Badge tone="danger">Failed</Badge> : <Badge tone="good">Done</Badge>),
                },
                { title: 'Next run', cell: ({ dueAt }) => formatLocal(dueAt) },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
