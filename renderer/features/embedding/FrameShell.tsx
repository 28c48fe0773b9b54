import './embedding.css';
import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { PRODUCT_NAME } from '#shared/constants.ts';
import { fullName } from '#shared/values/text.ts';
import { titleOf } from '../../app/screen.ts';
import { useRegion } from '../../app/session.ts';
import { ClinicSwitcher } from '../../app/shell/ClinicSwitcher.tsx';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { CartButton } from '../cart/CartButton.tsx';
import { checkout } from '../cart/screens.ts';
import { OfflineBanner } from '../offline/OfflineBanner.tsx';

/** The slim frame around each page, inside another site. */
export function FrameShell(): ReactElement {
  const { area, user, clinic } = useWorkspace();
  const links = useLinks();
  const region = useRegion();
  const entries = area.menu
    .flatMap(({ screens }) => screens)
    .flatMap((entry) => [entry].flat().find(links.canOpen) ?? []);
  return (
    <div className="shell-body">
      <header className="top-bar frame-bar">
        <nav className="tabs" aria-label="Main">
          {entries.map((screen) => (
            <NavLink key={screen.path} to={links.to(screen)}>
              {screen.menuTitle ?? titleOf(screen, region)}
            </NavLink>
          ))}
        </nav>
        <span className="spacer" />
        {clinic && <ClinicSwitcher />}
        {clinic && links.canOpen(checkout) && <CartButton />}
        <span className="muted">{fullName(user)}</span>
      </header>
      <OfflineBanner />
      <main id="page" tabIndex={-1}>
        <Outlet />
      </main>
    </div>
  );
}

export function NotInFrame(): ReactElement {
  const { pathname, search } = location;
  return (
    <div className="page">
      <NonIdealState
        icon="application"
        title="This page does not open inside another site"
        action={
          <a href={pathname + search} target="_blank" rel="noreferrer">
            Open it in {PRODUCT_NAME}
          </a>
        }
      />
    </div>
  );
}
