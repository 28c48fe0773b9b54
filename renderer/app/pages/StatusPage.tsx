import { AnchorButton } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useRouteError } from 'react-router-dom';
import { STATUS_PAGES } from '#shared/access/guards.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { NoticePage } from '../../ui/NoticePage.tsx';
import { messageOf } from '../api-error.ts';

interface Status {
  title: string;
  text: string;
}

const CRASHED = {
  title: 'Something went wrong',
  text: 'This page could not be shown. Everything that you saved is safe.',
};

export const MAINTENANCE = {
  title: 'Back shortly',
  text: 'The server is being updated. Everything that you saved is safe.',
};

export const STATUSES: Record<string, Status> = {
  [STATUS_PAGES.forbidden]: {
    title: 'This area is not yours',
    text: "Only the network's super admins can open that page.",
  },
  [STATUS_PAGES.notFound]: {
    title: 'Page not found',
    text: 'The address may be mistyped, or the page may have moved.',
  },
  [STATUS_PAGES.expired]: {
    title: 'This link has expired',
    text: 'Links work once, for a limited time. Ask for a new one.',
  },
  [STATUS_PAGES.notAuthorized]: {
    title: 'You need permission for that',
    text: 'Ask your administrator if you should have it.',
  },
  [STATUS_PAGES.comingSoon]: {
    title: 'Coming soon',
    text: 'This part of the network is switched off for now. Ask your administrator when it opens.',
  },
  [STATUS_PAGES.maintenance]: MAINTENANCE,
  [STATUS_PAGES.crashed]: CRASHED,
};

export function StatusPage({ title, text }: Status): ReactElement {
  return (
    <NoticePage title={title} text={text}>
      <LinkButton to="/" intent="primary" text="Go to my home page" />
    </NoticePage>
  );
}

/** Shown in place of a page that throws. Its button loads the app afresh. */
export function CrashPage(): ReactElement {
  const error = useRouteError();
  return (
    <NoticePage title={CRASHED.title} text={`${CRASHED.text} (${messageOf(error)})`}>
      <AnchorButton href="/" intent="primary" text="Reload Viridian" />
    </NoticePage>
  );
}
