import { NonIdealState, SegmentedControl, Switch as Toggle } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { optionalText } from '#shared/api/fields.ts';
import {
  allowProduct,
  type listProductSwitches,
  type Switch,
  type switchProduct,
} from '#shared/clinical-catalogue/contract.ts';
import { foldForSearch } from '#shared/values/text.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useClinic, useHolds, useWorkspace } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { type Column, DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { SearchBox } from '../../ui/list/SearchBox.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';

const Shown = z.object({
  level: z.enum(['clinic', 'organization']).default('clinic'),
  search: optionalText(200).default(''),
});

interface Props {
  noun: string;
  list: typeof listProductSwitches;
  change: typeof switchProduct;
  /** Whether the overseeing doctor has a switch too. */
  isOverseen?: boolean;
  nameOf?: (item: Switch) => ReactNode;
}

function Standing({ item: { isOn, offAt, isAllowedByDoctor } }: { item: Switch }): ReactElement {
  if (offAt) return <Badge tone="warning">Off for all of {offAt}</Badge>;
  if (!isAllowedByDoctor) return <Badge tone="warning">Not allowed by the doctor</Badge>;
  return isOn ? <Badge tone="good">Offered</Badge> : <Badge>Off</Badge>;
}

export function SwitchesPanel({
  noun,
  list,
  change,
  isOverseen,
  nameOf = ({ name }) => name,
}: Props): ReactElement {
  const clinic = useClinic();
  const [organization] = useWorkspace().user.organizations;
  const runsOrganization = useHolds('Organization') && organization !== undefined;
  const [{ level, search }, onChange] = useUrlState(Shown);
  const scope =
    runsOrganization && level === 'organization'
      ? { organizationId: organization._id }
      : { clinicId: clinic.id };
  const query = useCall(list, scope);
  const flip = useCommand(change, { takesTurns: true });
  const allow = useCommand(allowProduct, { takesTurns: true });

  const doctorsColumn: Column<Switch> = {
    title: 'I allow it',
    cell: ({ id, name, isAllowedByDoctor }) => (
      <Toggle
        className="row-switch"
        aria-label={`Allow ${name}`}
        checked={isAllowedByDoctor}
        onChange={() => allow.mutate({ clinicId: clinic.id, id, isOn: !isAllowedByDoctor })}
      />
    ),
  };
  const levels = [
    { value: 'clinic', label: clinic.name },
    { value: 'organization', label: `All of ${organization?.name}` },
  ];
  return (
    <Panel>
      <div className="toolbar">
        <SearchBox label={`Search ${noun}s`} value={search} onChange={onChange} />
        <span className="spacer" />
        {runsOrganization && (
          <SegmentedControl
            aria-label="Level"
            options={levels}
            value={level}
            onValueChange={(value) => onChange({ level: value })}
          />
        )}
      </div>
      <Loaded query={query}>
        {({ switches, mayChange, isOverseeing }) => {
          const rows = switches.filter(({ name }) => foldForSearch(name).includes(foldForSearch(search)));
          if (rows.length === 0)
            return (
              <NonIdealState
                icon="search"
                title={`No ${noun}s`}
                description={
                  search
                    ? 'Try fewer words.'
                    : 'They show here once they are in the shop, or you add your own.'
                }
              />
            );
          return (
            <DataTable
              rows={rows}
              columns={[
                {
                  title: 'Name',
                  cell: (item) => (
                    <TwoLines below={[item.detail, item.isCustom && 'custom'].filter(Boolean).join(' · ')}>
                      {nameOf(item)}
                    </TwoLines>
                  ),
                },
                { title: 'Status', cell: (item) => <Standing item={item} /> },
                ...(isOverseen && isOverseeing ? [doctorsColumn] : []),
                {
                  title: 'Switched on',
                  cell: ({ id, name, isOn }) => (
                    <Toggle
                      className="row-switch"
                      aria-label={`Offer ${name}`}
                      checked={isOn}
                      disabled={!mayChange}
                      onChange={() => flip.mutate({ ...scope, id, isOn: !isOn })}
                    />
                  ),
                },
              ]}
            />
          );
        }}
      </Loaded>
    </Panel>
  );
}
