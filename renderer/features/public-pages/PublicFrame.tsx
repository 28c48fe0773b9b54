import './public-pages.css';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { getPublicPage, type PublicPage } from '#shared/public-pages/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Pending } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Logo } from '../../ui/Logo.tsx';
import { RichText } from '../articles/RichText.tsx';
import { PublicLinks } from './PublicLinks.tsx';

export function PublicFrame({ aside, children }: { aside?: ReactNode; children: ReactNode }): ReactElement {
  const { user } = useApp();
  return (
    <div className="public-page">
      <header>
        <Link to="/" aria-label="Home">
          <Logo />
        </Link>
        <LinkButton to="/" text={user ? 'Back to the app' : 'Sign in'} />
      </header>
      <div>
        {aside}
        <main className="panel">{children}</main>
      </div>
      <footer>
        <PublicLinks />
      </footer>
    </div>
  );
}

function Text({ page: { title, body, updatedAt } }: { page: PublicPage }): ReactElement {
  useDocumentTitle(title);
  return (
    <>
      <h1>{title}</h1>
      <small>
        {useApp().installation.name}. Updated {formatLocalDate(updatedAt)}.
      </small>
      <RichText html={body} />
    </>
  );
}

export function PageText({ slug }: { slug: string }): ReactElement {
  const query = useCall(getPublicPage, { slug });
  return query.data ? <Text page={query.data} /> : <Pending query={query} />;
}
