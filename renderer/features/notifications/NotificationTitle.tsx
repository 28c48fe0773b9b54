import './notifications.css';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { switchWorkspace } from '#shared/auth/contract.ts';
import { markRead, type Notification } from '#shared/notifications/contract.ts';
import { api } from '../../app/api.ts';
import { queryClient } from '../../app/query-client.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { toast } from '../../ui/toast.ts';

/** Opens what a notification is about, in the workspace that it belongs to. */
export function NotificationTitle({
  notification,
  onOpen,
}: {
  notification: Notification;
  onOpen?: () => void;
}): ReactElement {
  const { id, title, path, workspaceId, isRead } = notification;
  const { user, area } = useWorkspace();
  const navigate = useNavigate();
  const other = user.workspaces.find((each) => each.id === workspaceId && each.id !== user.workspaceId);

  async function open(): Promise<void> {
    onOpen?.();
    await api(markRead, { id });
    if (other) {
      await api(switchWorkspace, { workspaceId: other.id });
      return location.assign(`/${ROLES[other.role].area}/${path}`);
    }
    await navigate(`/${area.name}/${path}`);
    return queryClient.invalidateQueries();
  }
  return (
    <button
      type="button"
      className={isRead ? 'notification' : 'notification unread'}
      onClick={() => void open().catch(toast.error)}
    >
      {!isRead && <span className="visually-hidden">Unread: </span>}
      {title}
    </button>
  );
}
