import { Button, Callout, FormGroup, InputGroup } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Servers } from '../../app/platform/platform.ts';
import { clearStorage } from '../../app/storage.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { toast } from '../../ui/toast.ts';

export function RestorePage({ servers, onBack }: { servers: Servers; onBack: () => void }): ReactElement {
  const [name, setName] = useState<string>();
  const [passphrase, setPassphrase] = useState('');
  const restoring = useMutation({
    mutationFn: () => servers.restoreBackup(passphrase),
    onSuccess: clearStorage,
  });
  const choose = (): void =>
    void servers.chooseBackup().then((chosen) => setName(chosen ?? name), toast.error);

  if (restoring.isSuccess) {
    return (
      <EntrancePage
        title="Your backup is restored"
        lead="Whatever was entered after it was made must be entered again."
      >
        <div className="stack">
          <p>
            It sends no mail, collects no payments and makes no backups until a super admin opens Settings,
            Backups.
          </p>
          {/* A full load, so that nothing of the last server stays in memory. */}
          <Button intent="primary" text="Open Viridian" onClick={() => location.replace('/')} />
        </div>
      </EntrancePage>
    );
  }
  return (
    <EntrancePage
      title="Restore a backup"
      lead="The whole backup is checked before anything on this computer changes."
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          restoring.mutate();
        }}
      >
        <Button
          icon="folder-open"
          text={name ?? 'Choose the backup'}
          ellipsizeText
          disabled={restoring.isPending}
          onClick={choose}
        />
        <FormGroup label="Passphrase" labelInfo="(if it has one)" labelFor="passphrase">
          <InputGroup
            id="passphrase"
            type="password"
            maxLength={500}
            value={passphrase}
            onValueChange={setPassphrase}
          />
        </FormGroup>
        {restoring.error && (
          <Callout intent="danger" role="alert" compact>
            {restoring.error.message}
          </Callout>
        )}
        {restoring.isPending && (
          <output>Checking and restoring. A large backup takes several minutes.</output>
        )}
        <div className="actions">
          <Button text="Back" disabled={restoring.isPending} onClick={onBack} />
          <Button
            type="submit"
            intent="primary"
            text="Restore"
            disabled={!name}
            loading={restoring.isPending}
          />
        </div>
      </form>
    </EntrancePage>
  );
}
