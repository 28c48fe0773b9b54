import { useNavigate, useSearchParams } from 'react-router-dom';
import type { Acknowledged } from '#shared/links/contract.ts';
import { toast } from '../../ui/toast.ts';

export const NO_MAIL =
  'This network sends no email, so tell its administrator that you have applied. They will let you in, or give you a link to go on with.';

/** Browsers read `//host` and `/\host` as another site. */
const OWN_PATH = /^\/(?![/\\])\S*$/;

/** A clinic goes on to the page that its link's `to` names, so what happens next is said in a notice. */
export function useAfterApplying(isClinic: boolean): (answer: Acknowledged) => Promise<void> {
  const navigate = useNavigate();
  const to = useSearchParams()[0].get('to') ?? '';
  return async (answer) => {
    if (!isClinic) return navigate('/success', { state: answer });
    const next = answer.isMailed ? `Open the link that we have sent to ${answer.email}.` : NO_MAIL;
    toast.notice(`We have your application. ${next}`, 'application');
    return navigate(OWN_PATH.test(to) ? to : '/');
  };
}
