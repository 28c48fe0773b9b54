import { InputGroup } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { auditCsv, listAudit } from '#shared/audit/contract.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal, LOCAL_ZONE } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';

export default function AuditPage(): ReactElement {
  const list = useList(listAudit, { timeZone: LOCAL_ZONE });
  const { input, onChange } = list;
  const clinics = Object.fromEntries(useWorkspace().user.clinics.map(({ id, name }) => [id, name]));
  return (
    <Page lead="Every change, export and look at a patient's record. Nobody can edit or delete an entry. Times are on this computer's clock.">
      <ListFrame
        {...list}
        noun="the log"
        csv={auditCsv}
        filters={
          <>
            <Filter
              name="clinicId"
              label="Clinic"
              all="Everywhere"
              options={clinics}
              value={input.clinicId}
              onChange={onChange}
            />
            <InputGroup
              type="date"
              aria-label="From"
              max="9999-12-31"
              defaultValue={input.from}
              onValueChange={(from) => onChange({ from })}
            />
            <InputGroup
              type="date"
              aria-label="To"
              max="9999-12-31"
              defaultValue={input.to}
              onValueChange={(to) => onChange({ to })}
            />
          </>
        }
        columns={[
          { title: 'When', sort: 'at', cell: ({ at }) => formatLocal(at) },
          {
            title: 'Who',
            sort: 'person',
            cell: ({ actorName, address }) => (
              <TwoLines below={address}>{actorName || 'Not signed in'}</TwoLines>
            ),
          },
          {
            title: 'What',
            cell: ({ summary, clinicName }) => <TwoLines below={clinicName}>{summary}</TwoLines>,
          },
        ]}
        empty={{
          icon: 'history',
          title: 'Nothing is logged yet',
          description: 'Entries appear as people work.',
        }}
      />
    </Page>
  );
}
