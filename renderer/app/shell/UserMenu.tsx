import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { fullName } from '#shared/values/text.ts';
import { passwordChange, profile } from '../../features/account/screens.ts';
import { platform } from '../platform/index.ts';
import { useApp } from '../session.ts';
import { useLinks, useWorkspace } from '../workspace.ts';

export function UserMenu(): ReactElement {
  const { user } = useWorkspace();
  const { installation } = useApp();
  const links = useLinks();
  const navigate = useNavigate();
  const initials = [user.firstName, user.lastName].map((name) => Array.from(name)[0]).join('');

  const menu = (
    <Menu>
      <MenuItem icon="user" text="My account" onClick={() => void navigate(links.to(profile))} />
      <MenuItem icon="key" text="Change password" onClick={() => void navigate(links.to(passwordChange))} />
      <MenuDivider />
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
        <span className="avatar" aria-hidden>
          {initials}
        </span>
        <span className="user-name">
          {fullName(user)} <small>{ROLES[user.userType].label}</small>
        </span>
      </Button>
    </PopoverNext>
  );
}
