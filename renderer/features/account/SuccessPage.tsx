import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { platform } from '../../app/platform/index.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { readUnsent } from './hand-over.ts';

function LinkToPassOn({ link, name }: { link: string; name: string }): ReactElement {
  const whole = platform.servers ? link : new URL(link, location.origin).href;
  return (
    <>
      <p>
        There is no mail server, so pass this link to {name} yourself. Whoever has it can use it, once. It is
        shown only now, but you can make another.
      </p>
      <div className="copyable">
        <code>{whole}</code>
        <CopyButton text={whole} />
      </div>
      <p className="quiet">
        In the desktop app, they choose “I have a link” on the sign-in page and paste it there.
      </p>
    </>
  );
}

export default function SuccessPage(): ReactElement {
  const unsent = readUnsent(useWorkspace().user.workspaceId);
  if (!unsent) return <Navigate to="/" replace />;
  const { title, name, link, next } = unsent;
  return (
    <Page title={title}>
      <div className="narrow">
        <Panel title={link ? 'Pass on their link' : 'Their link has not been sent'}>
          <div className="panel-body stack">
            {link ? (
              <LinkToPassOn link={link} name={name} />
            ) : (
              <p>There is no mail server. Ask a super admin to pass the link on to {name}.</p>
            )}
          </div>
          <div className="panel-footer">
            <LinkButton to={next} intent="primary" text="Continue" />
          </div>
        </Panel>
      </div>
    </Page>
  );
}
