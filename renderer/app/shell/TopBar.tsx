import type { ReactElement } from 'react';
import { CartButton } from '../../features/cart/CartButton.tsx';
import { checkout } from '../../features/cart/screens.ts';
import { useLinks, useWorkspace } from '../workspace.ts';
import { ClinicSwitcher } from './ClinicSwitcher.tsx';
import { Search } from './Search.tsx';
import { UserMenu } from './UserMenu.tsx';

export function TopBar(): ReactElement {
  const { area, clinic } = useWorkspace();
  const { canOpen } = useLinks();
  const worksAtClinics = [...area.paths.keys()].some((screen) => screen.isPerClinic && canOpen(screen));

  return (
    <header className="top-bar">
      {clinic && worksAtClinics && <ClinicSwitcher />}
      <Search />
      <span className="spacer" />
      {clinic && canOpen(checkout) && <CartButton />}
      <UserMenu />
    </header>
  );
}
