'use client';
import type { LeagueView } from '@tradecraft/contracts';
import { api, refresh, type Search, useApi, usePages, useTopic } from '../../../api';
import { usePathSegment } from '../../../ui';

/** `/leagues/ID/…` changes with the topic `league:ID`, and `/tournaments/ID/…` with `tournament:ID`. */
function topicOf(path: string | null) {
  const [, kind, id] = /^\/(league|tournament)s\/([^/]+)/.exec(path ?? '') ?? [];
  return kind && id ? `${kind}:${id.toLowerCase()}` : null;
}

/** A part of a league or a tournament, kept up to date. */
export function useLive<Answer>(path: string | null) {
  useTopic(topicOf(path), [path]);
  return useApi<Answer>(path);
}

export function useLivePages<Item>(path: string, search: Search = {}) {
  useTopic(topicOf(path), [path, search]);
  return usePages<Item>(path, search);
}

/** The league whose id is in the page's address. */
export function useLeagueOfPage() {
  const id = usePathSegment(1);
  return useLive<LeagueView>(id && `/leagues/${id}`);
}

/** Resolves once the page shows the change. `path` starts after `/leagues/ID`. */
export async function changeLeague<Answer = unknown>(
  league: string,
  method: 'post' | 'put' | 'patch' | 'delete',
  path: string,
  body?: unknown,
): Promise<Answer> {
  const answer = await api[method]<Answer>(`/leagues/${league}${path}`, body);
  await refresh(`/leagues/${league}`);
  return answer;
}
