import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { Page } from '#shared/api/lists.ts';

export function Pager({
  list,
  onChange,
}: {
  list: Page<unknown>;
  onChange: (changes: { page: number }) => void;
}): ReactElement | null {
  const { page, limit, total } = list;
  const pages = Math.max(1, Math.ceil(total / limit));
  if (pages === 1 && page === 1) return null;

  const first = (page - 1) * limit + 1;
  return (
    <nav className="pager" aria-label="Pages">
      <span>
        {first > total
          ? `There are only ${total}`
          : `${first} to ${Math.min(page * limit, total)} of ${total}`}
      </span>
      <Button
        icon="chevron-left"
        text="Previous"
        disabled={page === 1}
        onClick={() => onChange({ page: Math.min(page - 1, pages) })}
      />
      <Button
        endIcon="chevron-right"
        text="Next"
        disabled={page >= pages}
        onClick={() => onChange({ page: page + 1 })}
      />
    </nav>
  );
}
