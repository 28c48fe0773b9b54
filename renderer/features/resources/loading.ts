import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { z } from 'zod';
import type { ArticleCard } from '#shared/articles/article.ts';
import { RESOURCE_HUB } from '#shared/constants.ts';
import { findResources } from '#shared/resources/contract.ts';
import { api } from '../../app/api.ts';
import type { EmptyState } from '../../ui/list/ListFrame.tsx';

export const NO_RESOURCES: EmptyState = {
  icon: 'folder-open',
  title: 'Nothing here yet',
  description: 'Resources show here as soon as the network publishes them.',
};

export const Filters = findResources.input.omit({ page: true, limit: true });

interface Found {
  /** Undefined while the first page is on its way. A search that fails finds nothing, and is only logged. */
  resources: ArticleCard[] | undefined;
  total: number;
  isLoadingMore: boolean;
  loadMore: (() => void) | undefined;
}

export function useResources(filters: z.output<typeof Filters>): Found {
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [findResources.path, 'loaded', filters],
    queryFn: ({ pageParam: page, signal }) =>
      api(findResources, { ...filters, page, limit: RESOURCE_HUB.loadSize }, { signal }),
    initialPageParam: 1,
    getNextPageParam: ({ page, limit, total }) => (page * limit < total ? page + 1 : undefined),
    placeholderData: keepPreviousData,
  });
  useEffect(() => {
    if (error) console.error('The resources could not be searched.', error);
  }, [error]);

  // One that is published between two pages pushes another onto both.
  const byId = new Map(data?.pages.flatMap(({ items }) => items).map((each) => [each.id, each]));
  return {
    resources: data || error ? [...byId.values()] : undefined,
    total: data?.pages.at(-1)?.total ?? 0,
    isLoadingMore: isFetchingNextPage,
    loadMore: hasNextPage ? () => void fetchNextPage() : undefined,
  };
}
