'use client';
import type { Page } from '@tradecraft/contracts';
import { QueryClient, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { api, isTransient, type Search } from './client';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The browser calls itself offline on a network with no internet, where a server in the room still answers.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && isTransient(error),
    },
    mutations: { networkMode: 'always' },
  },
});

/** GETs a path, or waits while it is null. The query key starts with the path, so `[path]` names it. */
export function useApi<Answer>(path: string | null, search?: Search) {
  return useQuery({
    queryKey: [path, search ?? {}],
    queryFn: () => api.get<Answer>(path ?? '', search),
    enabled: path !== null,
  });
}

/** A route that answers with a `Page`. Its `data` is every item so far; `LoadMore` fetches the next ones. */
export function usePages<Item>(path: string | null, search?: Search) {
  return useInfiniteQuery({
    queryKey: [path, search ?? {}, 'pages'],
    queryFn: ({ pageParam }) => api.get<Page<Item>>(path ?? '', { ...search, cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    enabled: path !== null,
  });
}

/** Fetches again every query whose path starts with `prefix`. */
export function refresh(prefix: string): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey: [path] }) => typeof path === 'string' && path.startsWith(prefix),
  });
}
