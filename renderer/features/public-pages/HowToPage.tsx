import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { pathOfPage } from '#shared/articles/article.ts';
import { listPublicPages } from '#shared/public-pages/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { PageText, PublicFrame } from './PublicFrame.tsx';

function NoGuides(): ReactElement {
  useDocumentTitle('How-to guides');
  return (
    <>
      <h1>How-to guides</h1>
      <p>The network has not published any yet.</p>
    </>
  );
}

export default function HowToPage(): ReactElement {
  const query = useCall(listPublicPages, {});
  const guides = query.data?.pages.filter(({ section }) => section === 'how-to') ?? [];
  const slug = useSearchParams()[0].get('guide') ?? guides[0]?.slug;
  const contents = guides.length > 0 && (
    <nav className="guides" aria-label="Guides">
      <p>How-to guides</p>
      {guides.map((guide) => (
        <Link key={guide.slug} to={pathOfPage(guide)} aria-current={guide.slug === slug ? 'page' : undefined}>
          {guide.title}
        </Link>
      ))}
    </nav>
  );
  return (
    <PublicFrame aside={contents}>
      <Loaded query={query}>{() => (slug ? <PageText slug={slug} /> : <NoGuides />)}</Loaded>
    </PublicFrame>
  );
}
