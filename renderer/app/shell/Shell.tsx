import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { SupportWidget } from '../../features/account-managers/SupportWidget.tsx';
import { FailedPaymentsBanner } from '../../features/cards/FailedPaymentsBanner.tsx';
import { useIdleLock } from '../../features/locking/locking.ts';
import { useSystemNotifications } from '../../features/notifications/system.ts';
import { useKeepingCopy } from '../../features/offline/copy.ts';
import { OfflineBanner } from '../../features/offline/OfflineBanner.tsx';
import { useRecording } from '../../features/recordings/use-recording.ts';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';

export function Shell(): ReactElement {
  useIdleLock();
  useKeepingCopy();
  useSystemNotifications();
  useRecording();
  return (
    <div className="shell">
      <a className="skip-link" href="#page">
        Skip to the page
      </a>
      <Sidebar />
      <div className="shell-body">
        <TopBar />
        <OfflineBanner />
        <FailedPaymentsBanner />
        <main id="page" tabIndex={-1}>
          <Outlet />
        </main>
        <SupportWidget />
      </div>
    </div>
  );
}
