import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { listStars, starPage, unstarPage } from '#shared/stars/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';

export function StarButton({ title }: { title: string }): ReactElement {
  const { pathname, search } = useLocation();
  const path = pathname + search;
  const isStarred = useCall(listStars, {}).data?.pages.some((page) => page.path === path) ?? false;
  const star = useCommand(starPage, { changes: listStars });
  const unstar = useCommand(unstarPage, { changes: listStars });

  return (
    <Button
      variant="minimal"
      size="small"
      icon={isStarred ? 'star' : 'star-empty'}
      intent={isStarred ? 'warning' : 'none'}
      aria-label="Star this page"
      aria-pressed={isStarred}
      title="Keep this page in the sidebar"
      onClick={() => (isStarred ? unstar.mutate({ path }) : star.mutate({ path, title }))}
    />
  );
}
