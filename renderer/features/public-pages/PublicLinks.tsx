import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { pathOfPage } from '#shared/articles/article.ts';
import { listPublicPages } from '#shared/public-pages/contract.ts';
import { useCall } from '../../app/calls.ts';

export const HOW_TO_PATH = '/how-to';

/** The network's policies, terms and guides, as far as it has published any. */
export function PublicLinks(): ReactElement | null {
  const { pages = [] } = useCall(listPublicPages, {}).data ?? {};
  const legal = pages.filter(({ section }) => section !== 'how-to');
  if (pages.length === 0) return null;
  return (
    <nav className="public-links" aria-label="About this network">
      {legal.length < pages.length && <Link to={HOW_TO_PATH}>How-to guides</Link>}
      {legal.map((page) => (
        <Link key={page.slug} to={pathOfPage(page)}>
          {page.title}
        </Link>
      ))}
    </nav>
  );
}
