import type { ReactElement } from 'react';
import type { Manuscript } from '#shared/articles/article.ts';
import { Badge } from '../../ui/Badge.tsx';

export function StatusBadge({
  status,
  hasChanges,
  publishedAt,
}: Pick<Manuscript, 'status' | 'hasChanges' | 'publishedAt'>): ReactElement {
  if (status === 'draft') return <Badge>{publishedAt ? 'Taken down' : 'Draft'}</Badge>;
  return hasChanges ? (
    <Badge tone="warning">Published, with a draft</Badge>
  ) : (
    <Badge tone="good">Published</Badge>
  );
}
