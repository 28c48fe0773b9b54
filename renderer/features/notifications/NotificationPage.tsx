import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { switchWorkspace } from '#shared/auth/contract.ts';
import { getNotification, markRead, type Notification } from '#shared/notifications/contract.ts';
import { api } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { queryClient } from '../../app/query-client.ts';
import { useParameter, useWorkspace } from '../../app/workspace.ts';
import { Pending } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';

/** Marks a notification as read, and goes on to what it is about, in the workspace that it belongs to. */
function useOpening(notification: Notification | undefined): { hasFailed: boolean } {
  const { user, area } = useWorkspace();
  const navigate = useNavigate();
  const { mutate, isError, isIdle } = useMutation({
    async mutationFn({ id, path, workspaceId }: Notification) {
      await api(markRead, { id });
      const other = user.workspaces.find((each) => each.id === workspaceId && each.id !== user.workspaceId);
      if (other && path) {
        await api(switchWorkspace, { workspaceId: other.id });
        return location.replace(`/${ROLES[other.role].area}/${path}`);
      }
      if (path) await navigate(`/${area.name}/${path}`, { replace: true });
      return queryClient.invalidateQueries();
    },
    onError: (error) => toast.error(error),
  });
  useEffect(() => {
    if (notification && isIdle) mutate(notification);
  }, [notification, isIdle, mutate]);
  return { hasFailed: isError };
}

/** Where the bell and the operating system both lead. Only a notification that is about no other page stays here. */
export default function NotificationPage(): ReactElement {
  const query = useCall(getNotification, { id: useParameter('id') });
  const { data: notification, error } = query;
  const { hasFailed } = useOpening(notification);
  if (!notification || error || (notification.path && !hasFailed)) {
    return (
      <Page isPrivate>
        <Pending query={query} />
      </Page>
    );
  }
  return (
    <Page title={notification.title} lead={formatLocal(notification.createdAt)} isPrivate>
      <div className="narrow">
        <Panel>
          <p className="panel-body prose">{notification.body}</p>
        </Panel>
      </div>
    </Page>
  );
}
