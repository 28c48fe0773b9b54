import type { ReactElement, ReactNode } from 'react';
import { useDocumentTitle } from './document-title.ts';
import { Logo } from './Logo.tsx';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Takes the place of the tagline in the green panel. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that come before sign-in. */
export function EntrancePage({ title, lead, aside, children }: Props): ReactElement {
  useDocumentTitle(title);
  return (
    <div className="entrance">
      <aside>
        <Logo />
        {aside ?? (
          <div className="tagline">
            <p>From the order to the dose, typed once.</p>
            <p>Your shop, stock and drug book in one place, with every batch traceable to every patient.</p>
          </div>
        )}
      </aside>
      <main>
        <div className="entrance-content">
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
          {children}
        </div>
      </main>
    </div>
  );
}
