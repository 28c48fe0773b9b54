import { useNavigate } from 'react-router-dom';
import type { Added } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import { toast } from '../../ui/toast.ts';
import { useHandOver } from '../account/hand-over.ts';

/** Ends a form that added or invited someone. */
export function useAdded(): (
  added: Added,
  person: Identity & { password?: string },
  next: string,
) => Promise<void> {
  const handOver = useHandOver();
  const navigate = useNavigate();
  return async (added, person, next) => {
    const name = fullName(person);
    const titles = {
      created: 'Account made',
      invited: 'Invitation made',
      roleAdded: `${name} already had an account, and now has this role too`,
    };
    const title = titles[added.outcome];
    if (added.outcome === 'invited' || (added.outcome === 'created' && !person.password))
      return handOver(added, { title, name, next });
    toast.success(title);
    return navigate(next);
  };
}
