import './support.css';
import { Icon, PopoverNext } from '@blueprintjs/core';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { offersSupport } from '#shared/account-managers/support.ts';
import { useWorkspace } from '../../app/workspace.ts';

// The shell loads with every page, and these bring the form library with them.
const ManagerCard = lazy(async () => ({ default: (await import('./contacting.tsx')).ManagerCard }));
const MessageDialog = lazy(async () => ({ default: (await import('./contacting.tsx')).MessageDialog }));

export function SupportWidget(): ReactElement | null {
  const { user } = useWorkspace();
  const { pathname } = useLocation();
  const [isOpen, setIsOpen] = useState(false);
  const [writingTo, setWritingTo] = useState<string>();
  if (!offersSupport(user.userType, pathname)) return null;

  function write(name: string): void {
    setIsOpen(false);
    setWritingTo(name);
  }
  const card = (
    <section className="support-card" aria-label="Your account manager">
      <div className="panel-header">
        <h2>Your account manager</h2>
      </div>
      <Suspense>
        <ManagerCard onWrite={write} />
      </Suspense>
    </section>
  );
  return (
    <aside className="support" aria-label="Support">
      <PopoverNext
        isOpen={isOpen}
        onInteraction={setIsOpen}
        content={card}
        placement="left-end"
        positioningStrategy="fixed"
        arrow={false}
        animation="minimal"
      >
        <button type="button" className="support-tab" title="Contact your account manager">
          <Icon icon="headset" size={14} />
          <span>Support</span>
        </button>
      </PopoverNext>
      <Suspense>
        {writingTo && <MessageDialog name={writingTo} onClose={() => setWritingTo(undefined)} />}
      </Suspense>
    </aside>
  );
}
