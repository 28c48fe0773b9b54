import { SegmentedControl } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { PERMISSION_LABELS } from '#shared/access/permissions.ts';
import { ROLES } from '#shared/access/roles.ts';
import { fullName } from '#shared/values/text.ts';
import { Appearance, chooseAppearance, readAppearance } from '../../app/appearance.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { optionsOf } from '../../ui/form/choice-fields.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { passwordChange } from './screens.ts';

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

export default function ProfilePage(): ReactElement {
  const { user } = useWorkspace();
  const links = useLinks();
  const { label, reach } = ROLES[user.userType];
  return (
    <Page actions={<LinkButton to={links.to(passwordChange)} icon="key" text="Change password" />}>
      <WithAside aside={<AppearancePanel />}>
        <Panel title={fullName(user)}>
          <Facts
            facts={{
              Email: user.email,
              Role: label,
              Organisation: user.organizations[0]?.name,
              Clinics:
                reach === 'network'
                  ? 'Every clinic in the network'
                  : user.clinics.map(({ name }) => name).join('\n'),
              'You may': user.permissions.map((permission) => PERMISSION_LABELS[permission]).join('\n'),
            }}
          />
        </Panel>
      </WithAside>
    </Page>
  );
}
