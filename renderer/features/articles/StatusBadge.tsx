import type { ReactElement } from 'react';
import type { Manuscript } from '#shared/articles/article.ts';
import { Badge } from '../../ui/Badge.tsx';

export function StatusBadge({
  status,
  hasChanges,
  publishedAt,
}: Pick<Manuscript, 'status' | 'hasChanges' | 'publishedAt'>): ReactElement {
  if (publishedAt === null) return <Badge>Draft</Badge>;
  const state = status === 'published' ? 'Published' : 'Taken down';
  if (hasChanges) return <Badge tone="warning">{state}, with a draft</Badge>;
  return <Badge tone={status === 'published' ? 'good' : 'neutral'}>{state}</Badge>;
}
