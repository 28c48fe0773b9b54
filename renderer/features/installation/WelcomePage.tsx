import { Button, FormGroup, Icon, type IconName, InputGroup } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Connection } from '#shared/desktop/ipc.ts';
import type { Servers } from '../../app/platform/platform.ts';
import { clearStorage } from '../../app/storage.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';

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
  const choosing = useMutation({
    async mutationFn(connection: Connection) {
      const problem = await servers.choose(connection);
      if (problem) throw new Error(problem);
      // A full load, so that nothing of the last server stays in memory.
      clearStorage();
      location.replace('/');
    },
  });
  const disabled = choosing.isPending || choosing.isSuccess;
  const problem = choosing.error && <span role="alert">{choosing.error.message}</span>;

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
          aria-expanded={url !== undefined}
          onClick={() => setUrl(current?.kind === 'remote' ? current.url : '')}
        >
          Join a network that already runs Viridian.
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
