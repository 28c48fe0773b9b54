import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { signIn } from '#shared/auth/contract.ts';
import { api } from '../../app/api.ts';
import { queryClient } from '../../app/query-client.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { toast } from '../../ui/toast.ts';

export interface NewRecoveryCode {
  recoveryCode: string;
  email: string;
  password: string;
}

/** Shows a recovery code for the only time, then signs its owner in with the password that they have just chosen. */
export function RecoveryCodePage({ recoveryCode, email, password }: NewRecoveryCode): ReactElement {
  const navigate = useNavigate();
  const [isKept, setIsKept] = useState(false);
  const entering = useMutation({
    async mutationFn() {
      await api(signIn, { email, password });
      await queryClient.invalidateQueries();
      await navigate('/', { replace: true });
    },
    onError: toast.error,
  });

  return (
    <EntrancePage
      title="Keep your recovery code"
      lead="If you forget your password, this code lets you back in, even with no mail server. It works once, and is not shown again."
    >
      <div className="panel recovery-code">
        <code>{recoveryCode}</code>
        <CopyButton text={recoveryCode} />
      </div>
      <Tick
        label="I have kept it somewhere safe, away from this computer"
        checked={isKept}
        onChange={setIsKept}
      />
      <Button
        intent="primary"
        text="Open Viridian"
        fill
        disabled={!isKept}
        loading={entering.isPending}
        onClick={() => entering.mutate()}
      />
    </EntrancePage>
  );
}
