import { useNavigate } from 'react-router-dom';
import { toast } from '../toast.ts';

/** The usual end of a page's form: say so, and go back. */
export function useFinish(message: string, to: string, state?: unknown): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    toast.success(message);
    await navigate(to, { state });
  };
}

/** The usual end of a dialog's form. */
export function closing(message: string, onClose: () => void): () => void {
  return () => {
    toast.success(message);
    onClose();
  };
}
