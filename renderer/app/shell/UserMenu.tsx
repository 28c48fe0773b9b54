import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

import { ROLES } from '#shared/access/roles.ts';
import { fullName } from '#shared/values/text.ts';
import { passwordChange, profile, security } from '../../features/account/screens.ts';
import { thisComputer } from '../../features/computer/screens.ts';
import { lockScreen } from '../../features/locking/locking.ts';
import { HOW_TO_PATH } from '../../features/public-pages/PublicLinks.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { platform } from '../platform/index.ts';
import { useApp } from '../session.ts';
import { useIsGated, useLinks, useWorkspace } from '../workspace.ts';

export function UserMenu(): ReactElement {
  const { user } = useWorkspace();
  const { installation } = useApp();
  const links = useLinks();
  const isGated = useIsGated();
  const navigate = useNavigate();

  const menu = (
    <Menu>
      {!isGated && (
        <>
          <MenuItem icon="user" text="My account" onClick={() => void navigate(links.to(profile))} />
          <MenuItem
            icon="key"
            text="Change password"
            onClick={() => void navigate(links.to(passwordChange))}
          />
          <MenuItem
            icon="shield"
            text="Sign-in and devices"
            onClick={() => void navigate(links.to(security))}
          />
          <MenuItem
            icon="desktop"
            text="This computer"
            onClick={() => void navigate(links.to(thisComputer))}
          />
          <MenuItem icon="help" text="How-to guides" onClick={() => void navigate(HOW_TO_PATH)} />
          <MenuDivider />
        </>
      )}
      {user.workspaces.length > 1 && (
        <MenuItem
          icon="swap-horizontal"
          text="Switch workspace"
          onClick={() => void navigate('/select-workspace')}
        />
      )}
      <MenuItem icon="lock" text="Lock screen" onClick={() => void lockScreen()} />
      {installation.demo && platform.servers && (
        <MenuItem icon="exchange" text="Leave the demo" onClick={() => void navigate('/welcome')} />
      )}
      <MenuItem
        icon="log-out"
        text="Sign out"
        onClick={() => void navigate('/sign-out', { state: 'asked' })}
      />
    </Menu>
  );
  return (
    <PopoverNext content={menu} placement="bottom-end" arrow={false} animation="minimal">
      <Button variant="minimal" className="user-button" endIcon="caret-down">
        <Avatar person={user} />
        <span className="user-name">
          {fullName(user)} <small>{ROLES[user.userType].label}</small>
        </span>
      </Button>
    </PopoverNext>
  );
}
