/** What the two matrices share: whose permissions are shown, and a column for each. */
import './matrix.css';
import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { type Permission, PERMISSIONS } from '#shared/access/permissions.ts';
import { ADMIN_PERMISSIONS, STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import { LISTS } from '#shared/constants.ts';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import type { Column } from '../../ui/list/DataTable.tsx';
import { useUrlState } from '../../ui/url-state.ts';

const ADMINS = 'admins';
const Choice = z.object({ of: z.string().optional() });

export interface Scope {
  /** Undefined for the network's own admins. */
  organizationId: string | undefined;
  grantable: readonly Permission[];
  chooser: ReactNode;
}

export function useScope(): Scope {
  const own = useWorkspace().user.organizations[0]?.['_id'];
  const [isNetwork, managesAdmins] = [useHolds('Network'), useHolds('Admins')];
  const [{ of }, onChange] = useUrlState(Choice);
  const organizations =
    useCall(listOrganizations, { limit: LISTS.maxPageSize }, { enabled: isNetwork }).data?.items ?? [];
  const options = [
    ...(managesAdmins ? [{ value: ADMINS, label: "The network's admins" }] : []),
    ...organizations.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const chosen = own ?? of ?? options[0]?.value;
  return {
    organizationId: chosen === ADMINS ? undefined : chosen,
    grantable: chosen === ADMINS ? ADMIN_PERMISSIONS : STAFF_PERMISSIONS,
    chooser: isNetwork && (
      <HTMLSelect
        aria-label="Whose permissions"
        iconName="caret-down"
        options={options}
        value={chosen}
        onChange={({ target }) => onChange({ of: target.value })}
      />
    ),
  };
}

interface CellProps {
  permission: Permission;
  /** Whose box it is. */
  name: string;
  granted: Permission[];
  /** Held for a reason that cannot be changed here. */
  isFixed?: boolean;
  isSaving: boolean;
  onChange: (permissions: Permission[]) => void;
}

export function PermissionBox({
  permission,
  name,
  granted,
  isFixed,
  isSaving,
  onChange,
}: CellProps): ReactElement {
  const isHeld = useHolds(permission);
  const isGranted = granted.includes(permission);
  const toggled = isGranted ? granted.filter((each) => each !== permission) : [...granted, permission];
  return (
    <Checkbox
      aria-label={`${name}: ${PERMISSIONS[permission].label}`}
      checked={isGranted || isFixed === true}
      disabled={!isHeld || isFixed}
      // Each save builds on the last, so a click is not taken while one is on its way.
      onChange={() => isSaving || onChange(toggled)}
    />
  );
}

export function permissionColumns<Row>(
  grantable: readonly Permission[],
  cell: (row: Row, permission: Permission) => ReactNode,
): Column<Row>[] {
  return grantable.map((permission) => ({
    title: PERMISSIONS[permission].name,
    isFigure: true,
    cell: (row) => cell(row, permission),
  }));
}
