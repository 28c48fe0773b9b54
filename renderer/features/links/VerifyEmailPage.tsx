import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { checkToken, verifyEmail } from '#shared/links/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useParameter } from '../../app/workspace.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { toast } from '../../ui/toast.ts';
import { LinkGate } from './LinkGate.tsx';

/** It takes a click, so that a mail scanner that opens the link confirms nothing. */
export default function VerifyEmailPage(): ReactElement {
  const token = useParameter('token');
  const navigate = useNavigate();
  const { user } = useApp();
  async function goOn({ awaitsApproval }: { awaitsApproval: boolean }): Promise<void> {
    if (awaitsApproval)
      toast.notice('Address confirmed. We will email you once your application is decided.', 'application');
    else toast.success('Address confirmed');
    await navigate(user ? '/' : '/login', { replace: true });
  }
  return (
    <LinkGate query={useCall(checkToken, { token })}>
      {({ email }) => (
        <EntrancePage
          title="Confirm your email address"
          lead={`Go on only if you asked to use ${email} here.`}
        >
          <CommandButton
            intent="primary"
            text="Confirm address"
            fill
            call={verifyEmail}
            input={{ token }}
            done={goOn}
          />
        </EntrancePage>
      )}
    </LinkGate>
  );
}
