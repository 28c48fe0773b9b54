import { Button, FormGroup, Icon, type IconName, InputGroup } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Choice, Connection } from '#shared/desktop/ipc.ts';
import { PAIRING_PATH, shortFingerprint } from '#shared/devices/device.ts';
import type { Servers } from '../../app/platform/platform.ts';
import { clearStorage } from '../../app/storage.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { RestorePage } from '../backups/RestorePage.tsx';

function WayIn({
  icon,
  name,
  children,
  ...button
}: { icon: IconName; name: string } & ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className="panel way-in" {...button}>
      <Icon icon={icon} size={20} />
      <span>
        <strong>{name}</strong> {children}
      </span>
      <Icon icon="chevron-right" />
    </button>
  );
}

export function WelcomePage({
  servers,
  current,
}: {
  servers: Servers;
  current: Connection | null;
}): ReactElement {
  const [url, setUrl] = useState<string>();
  const [isPairing, setIsPairing] = useState(false);
  const [isRestoring, setIsRestoring] = useState(false);
  const choosing = useMutation({
    /** Answers a fingerprint that must be compared first, if there is one. */
    async mutationFn(choice: Choice) {
      const outcome = await servers.choose(choice);
      if ('toCompare' in outcome) return outcome.toCompare;
      if (outcome.problem) throw new Error(outcome.problem);
      // A full load, so that nothing of the last server stays in memory.
      clearStorage();
      location.replace(isPairing && choice.kind === 'remote' ? PAIRING_PATH : '/');
      return null;
    },
  });
  function askAddress(willPair: boolean): void {
    setIsPairing(willPair);
    setUrl(url ?? (current?.kind === 'remote' ? current.url : ''));
  }
  const disabled = choosing.isPending || choosing.data === null;
  const problem = choosing.error && <span role="alert">{choosing.error.message}</span>;

  if (isRestoring) return <RestorePage servers={servers} onBack={() => setIsRestoring(false)} />;
  const fingerprint = choosing.data;
  if (fingerprint && url) {
    return (
      <EntrancePage
        title="Is this your clinic's computer?"
        lead="On the computer that shares Viridian, open Paired devices. Go on only if its certificate begins exactly like this."
      >
        <p className="panel recovery-code">
          <code>{shortFingerprint(fingerprint)}</code>
        </p>
        <div className="actions">
          <Button
            intent="primary"
            text="They match"
            onClick={() => choosing.mutate({ kind: 'remote', url, fingerprint })}
          />
          <Button text="They differ" onClick={() => choosing.reset()} />
        </div>
      </EntrancePage>
    );
  }
  return (
    <EntrancePage
      title="Welcome to Viridian"
      lead="Choose how to begin. You can change your mind later without losing your clinic's data."
    >
      <div className="ways-in">
        <WayIn
          icon="play"
          name="Try the demo"
          disabled={disabled}
          onClick={() => choosing.mutate({ kind: 'demo' })}
        >
          Look around an invented network of clinics, as any role.
        </WayIn>
        <WayIn
          icon="desktop"
          name="Set up this computer"
          disabled={disabled}
          onClick={() => choosing.mutate({ kind: 'local' })}
        >
          Keep your clinic's data here, or return to what is already here.
        </WayIn>
        <WayIn
          icon="cloud"
          name="Connect to a server"
          disabled={disabled}
          aria-expanded={url !== undefined && !isPairing}
          onClick={() => askAddress(false)}
        >
          Join a network that already runs Viridian.
        </WayIn>
        <WayIn
          icon="link"
          name="Pair with a clinic"
          disabled={disabled}
          aria-expanded={url !== undefined && isPairing}
          onClick={() => askAddress(true)}
        >
          Make this a shared front desk or a patient kiosk, with a code.
        </WayIn>
        <WayIn
          icon="history"
          name="Restore a backup"
          disabled={disabled}
          onClick={() => setIsRestoring(true)}
        >
          Bring your clinic's data back, or move it from another computer.
        </WayIn>
        {url === undefined ? (
          problem
        ) : (
          <form
            className="field-row"
            onSubmit={(event) => {
              event.preventDefault();
              choosing.mutate({ kind: 'remote', url });
            }}
          >
            <FormGroup
              label="Server address"
              labelFor="server-address"
              intent={problem ? 'danger' : 'none'}
              helperText={problem}
            >
              <InputGroup
                id="server-address"
                placeholder="https://viridian.example.com"
                maxLength={2000}
                autoFocus
                value={url}
                onValueChange={setUrl}
              />
            </FormGroup>
            <Button type="submit" intent="primary" text="Connect" loading={disabled} />
          </form>
        )}
        {current && <Link to="/">Go back without changing</Link>}
      </div>
    </EntrancePage>
  );
}
