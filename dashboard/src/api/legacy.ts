'use client';
import type { Page } from '@tradecraft/contracts';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { API_ROOT, withSearch, type Search } from './address';
import { exchange, readAnswer } from './client';
import { queryClient } from './query-client';

const sending =
  (method: string) =>
  <Answer = unknown>(path: string, body?: unknown, init?: RequestInit) =>
    exchange(method, API_ROOT + path, body, init).then(readAnswer) as Promise<Answer>;

export const api = {
  get: <Answer>(path: string, search?: Search) => sending('GET')<Answer>(withSearch(path, search)),
  post: sending('POST'),
  put: sending('PUT'),
  patch: sending('PATCH'),
  delete: sending('DELETE'),
};

export function useApi<Answer>(path: string | null, search?: Search) {
  return useQuery({
    queryKey: [path, search ?? {}],
    queryFn: () => api.get<Answer>(path ?? '', search),
    enabled: path !== null,
  });
}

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

export function refresh(prefix: string): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey: [path] }) => typeof path === 'string' && path.startsWith(prefix),
  });
}
