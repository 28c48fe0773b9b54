import { Button, PopoverNext } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import {
  clearBadge,
  getBadge,
  listArrivals,
  listNotifications,
  markAllRead,
} from '#shared/notifications/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { toast } from '../../ui/toast.ts';
import { NotificationTitle } from './NotificationTitle.tsx';
import { notifications } from './screens.ts';
import { askToNotify, useNotifyingPermission } from './system.ts';

const MOST_SHOWN = 6;
const MOST_COUNTED = 99;

function Latest({ onLeave }: { onLeave: () => void }): ReactElement {
  const links = useLinks();
  const latest = useCall(listNotifications, { limit: MOST_SHOWN });
  const readAll = useCommand(markAllRead);
  const isWanted = useCall(listArrivals, {}).data?.isWanted;
  const mustAsk = useNotifyingPermission() === 'unasked' && isWanted;
  return (
    <section className="bell-panel" aria-label="Latest notifications">
      {mustAsk && (
        <div className="panel-header">
          <span>See these on your desktop too?</span>
          <Button size="small" text="Allow" onClick={() => void askToNotify().catch(toast.error)} />
        </div>
      )}
      <Loaded query={latest}>
        {({ items }) => (
          <Rows empty="Nothing here. Invitations, reviews and warnings come to this bell.">
            {items.map((each) => (
              <Row
                key={each.id}
                below={
                  <>
                    <span className="excerpt">{each.body}</span> {formatLocal(each.createdAt)}
                  </>
                }
              >
                <NotificationTitle notification={each} onOpen={onLeave} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      <div className="panel-footer">
        <Link to={links.to(notifications)} onClick={onLeave}>
          See all notifications
        </Link>
        {latest.data?.items.some(({ isRead }) => !isRead) && (
          <Button
            size="small"
            text="Mark all as read"
            loading={readAll.isPending}
            onClick={() => readAll.mutate({})}
          />
        )}
      </div>
    </section>
  );
}

export function Bell(): ReactElement {
  const count = useCall(getBadge, {}).data?.count ?? 0;
  const clear = useCommand(clearBadge, { changes: getBadge });
  const [isOpen, setIsOpen] = useState(false);
  function toggle(opens: boolean): void {
    setIsOpen(opens);
    if (opens && count > 0) clear.mutate({});
  }
  return (
    <PopoverNext
      isOpen={isOpen}
      onInteraction={toggle}
      content={<Latest onLeave={() => setIsOpen(false)} />}
      placement="bottom-end"
      arrow={false}
      animation="minimal"
    >
      <Button
        variant="minimal"
        className="bell"
        icon="notifications"
        aria-label={count > 0 ? `Notifications, ${count} new` : 'Notifications'}
      >
        {count > 0 ? (
          <span className="bell-count">{count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}</span>
        ) : undefined}
      </Button>
    </PopoverNext>
  );
}
