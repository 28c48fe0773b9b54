import { Button, PopoverNext } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { clearBadge, getBadge, listNotifications } from '#shared/notifications/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { NotificationTitle } from './NotificationTitle.tsx';
import { notifications } from './screens.ts';

const MOST_SHOWN = 6;

function Latest({ onLeave }: { onLeave: () => void }): ReactElement {
  const links = useLinks();
  return (
    <section className="bell-panel" aria-label="Latest notifications">
      <Loaded query={useCall(listNotifications, { limit: MOST_SHOWN })}>
        {({ items }) => (
          <Rows empty="Nothing yet. Invitations, reviews and warnings come here.">
            {items.map((each) => (
              <Row key={each.id} below={`${each.body} · ${formatLocal(each.createdAt)}`}>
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
        {count > 0 ? <span className="bell-count">{count}</span> : undefined}
      </Button>
    </PopoverNext>
  );
}
