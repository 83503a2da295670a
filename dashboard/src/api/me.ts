'use client';
import type { Grant } from '@tradecraft/contracts';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { request } from './client';
import { queryClient } from './query-client';
import { restartSocket } from './socket';

/** Nothing tells a page that a suspension is over. */
const ASK_WHILE_SUSPENDED_MS = 10_000;

const meQuery = queryOptions({
  queryKey: ['/me'],
  queryFn: () => request('GET /me'),
  staleTime: 30_000,
  refetchInterval: ({ state }) => (state.data?.suspension ? ASK_WHILE_SUSPENDED_MS : false),
});

export function useMe() {
  const { data, isPending } = useQuery(meQuery);
  const person = data?.person ?? null;
  return {
    /** Null for a visitor, and while loading. */
    person,
    /** Set in place of `person` while whoever is here is suspended. */
    suspension: data?.suspension,
    loading: isPending,
    /** Whether they hold the role on the whole site or in that league. An admin holds every role. */
    holds: (role: Grant['role'], league?: string) =>
      person?.grants.some(
        (grant) => [role, 'admin'].includes(grant.role) && (grant.league === null || grant.league === league),
      ) ?? false,
    /** Whether they moderate that league's games, or casual ones for null. Of site roles, only admin reaches a league. */
    isStaffIn: (league: string | null) =>
      person?.grants.some((grant) => grant.role === 'admin' || grant.league === league) ?? false,
  };
}

export const currentMe = () => queryClient.fetchQuery(meQuery);

/** Call it when the cookie has changed: the socket and all that was fetched belong to the person before. */
export async function sessionChanged() {
  restartSocket();
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.invalidateQueries();
}
