import { useWorkspace } from '../../app/workspace.ts';
import { toast } from '../../ui/toast.ts';

/** Says that mail is on its way only when there is a server to take it. */
export function useMailToast(): (message: string) => void {
  const { hasMailServer } = useWorkspace().user;
  return (message) =>
    hasMailServer
      ? toast.success(message)
      : toast.warning('Nothing was sent, because no mail server is set up. Pass it on yourself.');
}
