import { Button, Switch } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { listArrivals, setSystemNotifications } from '#shared/notifications/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import type { NotifyingPermission } from '../../app/platform/platform.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import { askToNotify, useNotifyingPermission } from './system.ts';

const HINDRANCES: Partial<Record<NotifyingPermission, string>> = {
  unasked: 'This browser needs your permission first.',
  blocked: 'This browser blocks them. Allow notifications in its settings for this site.',
  unsupported: 'This device cannot show them.',
};

export function SystemPanel(): ReactElement {
  const permission = useNotifyingPermission();
  const hindrance = permission && HINDRANCES[permission];
  const choose = useCommand(setSystemNotifications, { changes: listArrivals, takesTurns: true });
  return (
    <Panel title="Desktop notifications">
      <Loaded query={useCall(listArrivals, {})}>
        {({ isWanted }) => (
          <div className="panel-body system-choice">
            <Switch
              label="Show them on my devices"
              checked={choose.isPending ? choose.variables.isWanted : isWanted}
              onChange={({ target }) => choose.mutate({ isWanted: target.checked })}
            />
            <p className="quiet">
              They appear while the app is open and unlocked. They name no patient, and leave out any reason
              or note that someone typed.
            </p>
            {isWanted && hindrance && <p>{hindrance}</p>}
            {isWanted && permission === 'unasked' && (
              <Button text="Allow in this browser" onClick={() => void askToNotify().catch(toast.error)} />
            )}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
