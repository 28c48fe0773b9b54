import './notifications.css';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Notification } from '#shared/notifications/contract.ts';
import { useLinks } from '../../app/workspace.ts';
import { oneNotification } from './screens.ts';

/** A button and not a link, because opening one marks it as read and may switch workspace. */
export function NotificationTitle({
  notification: { id, title, isRead },
  onOpen,
}: {
  notification: Notification;
  onOpen?: () => void;
}): ReactElement {
  const address = useLinks().to(oneNotification, { id });
  const navigate = useNavigate();
  function open(): void {
    onOpen?.();
    void navigate(address);
  }
  return (
    <button type="button" className={isRead ? 'notification' : 'notification unread'} onClick={open}>
      {!isRead && <span className="visually-hidden">Unread: </span>}
      {title}
    </button>
  );
}
