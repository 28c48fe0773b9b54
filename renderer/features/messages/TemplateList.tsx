import './messages.css';
import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { listEmailTemplates, TemplateSummary } from '#shared/messages/contract.ts';
import { GROUP_LABELS } from '#shared/messages/guide.ts';
import { Badge } from '../../ui/Badge.tsx';
import { type Column, DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { SearchBox } from '../../ui/list/SearchBox.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Panel } from '../../ui/Panel.tsx';

const COLUMNS: Column<TemplateSummary>[] = [
  {
    title: 'Message',
    cell: ({ id, title, isGuarded }) => (
      <TwoLines below={isGuarded && 'Only a super admin can change it'}>
        <Link to={id}>{title}</Link>
      </TwoLines>
    ),
  },
  { title: 'Who gets it', cell: ({ to }) => to },
  {
    title: 'Words',
    cell: ({ change }) =>
      change ? (
        <TwoLines below={`${change.byName}, ${formatLocalDate(change.at)}`}>
          <Badge tone="good">Changed</Badge>
        </TwoLines>
      ) : (
        <span className="quiet">Default</span>
      ),
  },
];

function Groups({ templates }: { templates: TemplateSummary[] }): ReactElement {
  if (templates.length === 0)
    return (
      <NonIdealState
        icon="search"
        title="Nothing matches"
        description="Try fewer words, or clear a filter."
      />
    );
  return (
    <>
      {Array.from(
        Map.groupBy(templates, ({ group }) => group),
        ([group, rows]) => (
          <Panel key={group} title={GROUP_LABELS[group]}>
            <DataTable columns={COLUMNS} rows={rows} />
          </Panel>
        ),
      )}
    </>
  );
}

export function TemplateList({ call }: { call: typeof listEmailTemplates }): ReactElement {
  const { query, input, onChange } = useList(call);
  return (
    <div className="stack template-list">
      <div className="toolbar">
        <SearchBox label="Search templates" value={input.search} onChange={onChange} />
        <Filter
          name="group"
          label="Topic"
          all="Every topic"
          options={GROUP_LABELS}
          value={input.group}
          onChange={onChange}
        />
        <Filter
          name="isChanged"
          label="Words"
          all="Changed or not"
          options={{ true: 'Changed' }}
          value={input.isChanged ? 'true' : ''}
          onChange={onChange}
        />
      </div>
      <Loaded query={query}>{({ items }) => <Groups templates={items} />}</Loaded>
    </div>
  );
}
