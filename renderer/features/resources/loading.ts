import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { z } from 'zod';
import { queryNumber } from '#shared/api/fields.ts';
import type { ArticleCard } from '#shared/articles/article.ts';
import { RESOURCE_HUB } from '#shared/constants.ts';
import { findResources } from '#shared/resources/contract.ts';
import { api } from '../../app/api.ts';
import type { EmptyState } from '../../ui/list/ListFrame.tsx';

export const NO_RESOURCES: EmptyState = {
  icon: 'folder-open',
  title: 'No resources to show',
  description: 'Look again later, or ask your account manager for what you need.',
};

/** `page` is the last one loaded. It is in the address, so that Back returns to the same list. */
export const Filters = findResources.input
  .omit({ limit: true })
  .extend({ page: queryNumber(1, RESOURCE_HUB.mostLoads).default(1) });
export type Filters = z.output<typeof Filters>;

interface Found {
  /** Undefined while the first page is on its way. A search that fails finds nothing, and is only logged. */
  resources: ArticleCard[] | undefined;
  total: number;
  isLoadingMore: boolean;
}

export function useResources(filters: Filters): Found {
  const {
    data: pages,
    error,
    isPlaceholderData,
  } = useQuery({
    queryKey: [findResources.path, 'loaded', filters],
    queryFn: ({ signal }) =>
      Promise.all(
        Array.from({ length: filters.page }, (_, index) =>
          api(findResources, { ...filters, page: index + 1, limit: RESOURCE_HUB.loadSize }, { signal }),
        ),
      ),
    placeholderData: keepPreviousData,
  });
  useEffect(() => {
    if (error) console.error('The resources could not be searched.', error);
  }, [error]);

  // One that is published between two pages pushes another onto both.
  const byId = new Map(pages?.flatMap(({ items }) => items).map((each) => [each.id, each]));
  return {
    resources: pages || error ? [...byId.values()] : undefined,
    total: pages?.at(-1)?.total ?? 0,
    isLoadingMore: isPlaceholderData,
  };
}
