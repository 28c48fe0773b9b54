import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { mayManage, ROLES } from '#shared/access/roles.ts';
import { removePerson } from '#shared/people/contract.ts';
import { DUTY_LABELS, type PersonRecord, type Post } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { toast } from '../../ui/toast.ts';
import { clinic } from '../clinics/screens.ts';
import { organization as organizationScreen } from '../organizations/screens.ts';
import { PermissionSources } from '../permissions/PermissionSources.tsx';
import { useDirectory } from './directory.ts';
import { ClinicsDialog, PermissionsDialog } from './PersonDialogs.tsx';

interface Props {
  person: PersonRecord;
  post: Post;
}

function PostActions({ person, post }: Props): ReactElement {
  const { role, organization } = post;
  const { label, reach, grantable } = ROLES[role];
  const navigate = useNavigate();
  const list = useLinks().to(useDirectory().list);
  async function removed(): Promise<void> {
    toast.success('Role removed');
    await navigate(list);
  }
  return (
    <div className="actions">
      {reach === 'clinics' && (
        <DialogButton
          size="small"
          text="Clinics"
          dialog={(props) => <ClinicsDialog {...props} person={person} userType={role} />}
        />
      )}
      {grantable && (
        <DialogButton
          size="small"
          text="Permissions"
          dialog={(props) => <PermissionsDialog {...props} person={person} post={post} />}
        />
      )}
      <CommandButton
        size="small"
        text="Remove role"
        call={removePerson}
        input={{ id: person.id, userType: role, organizationId: organization?.id }}
        warning={`${fullName(person)} loses the role ${label}${organization ? ` at ${organization.name}` : ''}, and is signed out at once. What they recorded stays.`}
        done={removed}
      />
    </div>
  );
}

export function PostPanel({ person, post }: Props): ReactElement {
  const { role, organization, clinics, customRole, supplier } = post;
  const { label, reach, grantable } = ROLES[role];
  const held = useWorkspace().user.permissions;
  const sites = clinics.map(({ id, name, duties }) => (
    <div key={id} className="wrapping">
      <ScreenLink screen={clinic} values={{ clinicId: id }}>
        {name}
      </ScreenLink>
      {duties.map((duty) => (
        <Badge key={duty}>{DUTY_LABELS[duty]}</Badge>
      ))}
    </div>
  ));
  return (
    <Panel
      title={label}
      aside={
        person.actions.includes('edit') &&
        mayManage(held, role) && <PostActions person={person} post={post} />
      }
    >
      <Facts
        facts={{
          Organisation: organization && (
            <ScreenLink screen={organizationScreen} values={{ organizationId: organization.id }}>
              {organization.name}
            </ScreenLink>
          ),
          Supplier: supplier?.name,
          'Works at': reach === 'clinics' && (sites.length > 0 ? sites : 'No clinic yet'),
          Reach: reach === 'network' && 'The whole network',
          'Custom role': customRole?.name,
          Permissions: grantable && <PermissionSources userId={person.id} post={post} />,
        }}
      />
    </Panel>
  );
}
