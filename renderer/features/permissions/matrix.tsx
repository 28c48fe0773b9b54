/** What the two matrices share: whose permissions are shown, and a column for each. */
import './matrix.css';
import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, type ReactNode, startTransition, useOptimistic } from 'react';
import { z } from 'zod';
import { type Permission, PERMISSIONS } from '#shared/access/permissions.ts';
import { ADMIN_PERMISSIONS, STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import { LISTS } from '#shared/constants.ts';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { queryClient } from '../../app/query-client.ts';
import { useHolds, useOwnOrganizationId } from '../../app/workspace.ts';
import type { Column } from '../../ui/list/DataTable.tsx';
import { toast } from '../../ui/toast.ts';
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
  const own = useOwnOrganizationId();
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

let lastSave: Promise<unknown> = Promise.resolve();

/** Each save builds on the one before, so quick clicks take turns and none is lost. */
function inTurn(save: () => Promise<unknown>): Promise<unknown> {
  lastSave = lastSave.then(save).catch(toast.error);
  return lastSave.then(() => queryClient.invalidateQueries());
}

interface CellProps {
  permission: Permission;
  /** Whose box it is. */
  name: string;
  granted: Permission[];
  /** Held for a reason that cannot be changed here. */
  isFixed?: boolean;
  /** Reads the present grants, and saves what `change` makes of them. */
  save: (change: (permissions: Permission[]) => Permission[]) => Promise<unknown>;
}

export function PermissionBox({ permission, name, granted, isFixed, save }: CellProps): ReactElement {
  const isHeld = useHolds(permission);
  const [isGranted, showGranted] = useOptimistic(granted.includes(permission));
  function set(wanted: boolean): void {
    startTransition(async () => {
      showGranted(wanted);
      await inTurn(() =>
        save((permissions) => [
          ...permissions.filter((each) => each !== permission),
          ...(wanted ? [permission] : []),
        ]),
      );
    });
  }
  return (
    <Checkbox
      aria-label={`${name}: ${PERMISSIONS[permission].label}`}
      checked={isGranted || isFixed === true}
      disabled={!isHeld || isFixed}
      onChange={({ target }) => set(target.checked)}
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
