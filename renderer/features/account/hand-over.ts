import { useLocation, useNavigate } from 'react-router-dom';
import type { HandOver } from '#shared/links/links.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { toast } from '../../ui/toast.ts';
import { success } from './screens.ts';

interface Outcome {
  title: string;
  /** Whom the link is for. */
  name: string;
  /** Where to go afterwards. The default is the present page. */
  next?: string;
}

type Unsent = Required<Outcome> & HandOver & { workspaceId: string };

/** In memory only: in the address or the history, a link would be there for the next person at this computer. */
let latest: Unsent | undefined;

export function readUnsent(workspaceId: string): Unsent | undefined {
  return latest?.workspaceId === workspaceId ? latest : undefined;
}

function keep(unsent: Unsent): void {
  latest = unsent;
}

/** Ends a step that made a link for someone else: says that it was mailed, or shows it to be passed on. */
export function useHandOver(): (handOver: HandOver, outcome: Outcome) => Promise<void> {
  const navigate = useNavigate();
  const links = useLinks();
  const { pathname, search } = useLocation();
  const { workspaceId } = useWorkspace().user;
  return async (handOver, outcome) => {
    if (handOver.isMailed) {
      toast.success(`${outcome.title}. We have emailed ${outcome.name}.`);
      if (outcome.next) await navigate(outcome.next);
      return;
    }
    keep({ next: pathname + search, ...outcome, ...handOver, workspaceId });
    await navigate(links.to(success));
  };
}
