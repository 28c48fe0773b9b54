import { SegmentedControl } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { PERMISSIONS } from '#shared/access/permissions.ts';
import { ROLES } from '#shared/access/roles.ts';
import { deleteUpload } from '#shared/files/contract.ts';
import { getProfile, type Profile, uploadProfilePhoto } from '#shared/profile/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { Appearance, chooseAppearance, readAppearance } from '../../app/appearance.ts';
import { useCall, useUpload } from '../../app/calls.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton, FileButton } from '../../ui/buttons.tsx';
import { optionsOf } from '../../ui/form/choice-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { CredentialsPanel } from '../credentials/CredentialsPanel.tsx';
import { NurseDoctorsPanel } from '../doctors/NurseDoctorsPanel.tsx';
import { OwnDutiesPanel } from '../doctors/OwnDutiesPanel.tsx';
import { nurses } from '../people/screens.ts';
import { DetailsDialog, EmailDialog } from './ProfileDialogs.tsx';
import { agreement, passwordChange, security, workspaces } from './screens.ts';

const APPEARANCES: Record<Appearance, string> = { system: 'Automatic', light: 'Light', dark: 'Dark' };

function AppearancePanel(): ReactElement {
  const [appearance, setAppearance] = useState(readAppearance);
  function choose(value: string): void {
    chooseAppearance(Appearance.parse(value));
    setAppearance(readAppearance());
  }
  return (
    <Panel title="Appearance on this computer">
      <div className="panel-body">
        <SegmentedControl
          fill
          aria-label="Appearance"
          options={optionsOf(APPEARANCES)}
          value={appearance}
          onValueChange={choose}
        />
      </div>
    </Panel>
  );
}

function DetailsPanel({ profile }: { profile: Profile }): ReactElement {
  const upload = useUpload(uploadProfilePhoto, {});
  const { photo, email, phone, isEmailVerified } = profile;
  return (
    <Panel
      title={fullName(profile)}
      aside={
        <DialogButton
          size="small"
          text="Edit details"
          dialog={(props) => <DetailsDialog {...props} profile={profile} />}
        />
      }
    >
      <div className="panel-body with-avatar">
        <Avatar person={{ ...profile, profileImage: photo?.url ?? null }} isLarge />
        <FileButton
          kind="photo"
          size="small"
          text={photo ? 'Change photo' : 'Add photo'}
          loading={upload.isPending}
          onChoose={upload.mutate}
        />
        {photo && (
          <CommandButton
            size="small"
            text="Remove photo"
            call={deleteUpload}
            input={{ id: photo.id }}
            done="Photo removed"
          />
        )}
      </div>
      <Facts
        facts={{
          Email: (
            <span className="wrapping">
              {email}
              {!isEmailVerified && <Badge tone="warning">Not confirmed</Badge>}
              <DialogButton
                size="small"
                text={isEmailVerified ? 'Change' : 'Confirm or change'}
                dialog={(props) => <EmailDialog {...props} profile={profile} />}
              />
            </span>
          ),
          Phone: phone,
        }}
      />
    </Panel>
  );
}

function WorkspacePanel(): ReactElement {
  const { user } = useWorkspace();
  const { label, reach, signsAgreement } = ROLES[user.userType];
  return (
    <Panel
      title="This workspace"
      aside={user.workspaces.length > 1 && <ScreenButton screen={workspaces} text="Switch" />}
    >
      <Facts
        facts={{
          Role: label,
          Organisation: user.organizations[0]?.name,
          Clinics:
            reach === 'network'
              ? 'Every clinic in the network'
              : user.clinics.map(({ name }) => name).join('\n'),
        }}
      />
      {signsAgreement && (
        <div className="panel-footer">
          <ScreenButton screen={agreement} text="Read the agreement" />
        </div>
      )}
    </Panel>
  );
}

function PermissionsPanel(): ReactElement | null {
  const { permissions } = useWorkspace().user;
  if (permissions.length === 0) return null;
  return (
    <Panel title="You may">
      <ul className="panel-body two-column-list">
        {permissions.map((permission) => (
          <li key={permission}>{PERMISSIONS[permission].label}</li>
        ))}
      </ul>
    </Panel>
  );
}

export default function ProfilePage(): ReactElement {
  const { user } = useWorkspace();
  return (
    <Page
      actions={
        <>
          <ScreenButton screen={security} icon="shield" />
          <ScreenButton screen={passwordChange} icon="key" />
        </>
      }
    >
      <Loaded query={useCall(getProfile, {})}>
        {(profile) => (
          <WithAside
            aside={
              <>
                <WorkspacePanel />
                <AppearancePanel />
              </>
            }
          >
            <DetailsPanel profile={profile} />
            {profile.isPractitioner && <CredentialsPanel userId={user.id} mayEdit />}
            {ROLES[user.userType].takesDuties && <OwnDutiesPanel doctorId={user.id} />}
            {user.userType === nurses.role && <NurseDoctorsPanel nurseId={user.id} />}
            <PermissionsPanel />
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
