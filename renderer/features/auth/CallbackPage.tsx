import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { NoticePage } from '../../ui/NoticePage.tsx';

/** Where an outside site, such as the doctors app, sends someone back. Its own words are never shown: anyone can write a link. */
export default function CallbackPage(): ReactElement {
  const [search] = useSearchParams();
  if (!search.has('error')) return <Navigate to="/" replace />;
  return (
    <NoticePage
      title="That did not go through"
      text="The other site refused or was cancelled. Nothing here has changed."
    >
      <LinkButton to="/" intent="primary" text="Go to my home page" />
    </NoticePage>
  );
}
