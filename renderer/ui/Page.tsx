import { Icon } from '@blueprintjs/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link, useNavigation, useSearchParams } from 'react-router-dom';
import { isFramed } from '../app/framing.ts';
import { tabsOf, titleOf, trailOf } from '../app/screen.ts';
import { useRegion } from '../app/session.ts';
import { useLinks, useScreen, useWorkspace } from '../app/workspace.ts';
import { StarButton } from '../features/stars/StarButton.tsx';
import { useDocumentTitle } from './document-title.ts';
import { Pending } from './Loaded.tsx';

interface Props {
  /** The screen's own title, unless the page is about one record. */
  title?: string;
  /** Stands beside the title. */
  status?: ReactNode;
  lead?: ReactNode;
  /** Records between the screen's parents and this one, such as the categories above a category. */
  trail?: { title: string; to: string }[];
  actions?: ReactNode;
  /** It has a patient's name, which a star would keep on show in the sidebar. */
  isPrivate?: boolean;
  children: ReactNode;
}

function Breadcrumbs({ last, trail = [] }: { last: string } & Pick<Props, 'trail'>): ReactElement {
  const { area } = useWorkspace();
  const links = useLinks();
  const region = useRegion();
  const ancestors = trailOf(useScreen(), links.canOpen).map((screen) => ({
    title: titleOf(screen, region),
    to: links.to(screen),
  }));
  return (
    <nav aria-label="Breadcrumb">
      <ol className="breadcrumbs">
        <li>
          <Link to={`/${area.name}`} aria-label="Home">
            <Icon icon="home" size={12} />
          </Link>
        </li>
        {[...ancestors, ...trail].map(({ title, to }) => (
          <li key={to}>
            <Link to={to}>{title}</Link>
          </li>
        ))}
        <li aria-current="page">{last}</li>
      </ol>
    </nav>
  );
}

function Tabs(): ReactElement | null {
  const shown = useScreen();
  const links = useLinks();
  const region = useRegion();
  const tabs = tabsOf(useWorkspace().area, shown).filter(links.canOpen);
  const [search] = useSearchParams();
  const filters = shown.sharesFilters ? Object.fromEntries(search) : undefined;
  if (tabs.length < 2) return null;
  return (
    <nav className="tabs" aria-label="Sections">
      {tabs.map((tab) => (
        <Link key={tab.path} to={links.to(tab, filters)} aria-current={tab === shown ? 'page' : undefined}>
          {titleOf(tab, region)}
        </Link>
      ))}
    </nav>
  );
}

/** The frame of every page in the shell: breadcrumbs, the one h1, the window's title and the star. */
export function Page({ title, status, lead, trail, actions, isPrivate, children }: Props): ReactElement {
  const screenTitle = titleOf(useScreen(), useRegion());
  const heading = title ?? screenTitle;
  useDocumentTitle(heading);
  // The page stays on show until the next one's code has come, which a slow line makes look like a dead link.
  const isLeaving = useNavigation().state === 'loading';
  return (
    <div className="page">
      {isLeaving && <div className="opening-page" />}
      <Breadcrumbs last={heading} trail={trail} />
      <div className="page-header">
        <div>
          <div className="page-title">
            <h1>{heading}</h1>
            {status}
            {!isPrivate && !isFramed && <StarButton title={heading} />}
          </div>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </div>
      <Tabs />
      {children}
    </div>
  );
}

/** For a page that cannot begin without its record. Until that arrives, the frame shows the wait or the error. */
export function RecordPage<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactElement;
}): ReactElement {
  if (query.data !== undefined) return children(query.data);
  return (
    <Page>
      <Pending query={query} />
    </Page>
  );
}
