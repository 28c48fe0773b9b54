import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { switchWorkspace, type User } from '#shared/auth/contract.ts';
import { useApp } from '../../app/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';

export function WorkspaceList({ user }: { user: User }): ReactElement {
  const navigate = useNavigate();
  const network = useApp().installation.name;
  return (
    <Panel>
      <Rows empty="You have no workspace.">
        {user.workspaces.map(({ id, role, organizationName }) => (
          <Row
            key={id}
            below={organizationName ?? network}
            aside={
              <CommandButton
                text="Open"
                aria-label={`Open ${ROLES[role].label}, ${organizationName ?? network}`}
                call={switchWorkspace}
                input={{ workspaceId: id }}
                done={() => navigate('/')}
              />
            }
          >
            <strong>{ROLES[role].label}</strong>{' '}
            {id === user.workspaceId && <Badge tone="good">Current</Badge>}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
