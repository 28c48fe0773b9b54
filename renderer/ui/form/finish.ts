import { useNavigate } from 'react-router-dom';
import { toast } from '../toast.ts';

/** The usual end of a page's form: say so, and go back. */
export function useFinish(message: string, to: string): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    toast.success(message);
    await navigate(to);
  };
}
