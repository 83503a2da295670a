'use client';
import type { RouteName } from '@tradecraft/contracts';
import { type Given, type Input, reload, request, useRoute } from '../../../api';
import { usePathSegment } from '../../../ui';

type LeagueRoute = Extract<RouteName, `${string} /leagues/:league${string}`>;

/** The league whose id is in the page's address. */
export function useLeagueOfPage() {
  const id = usePathSegment(1);
  return useRoute('GET /leagues/:league', id ? { params: { league: id } } : null);
}

/** Changes something in a league, and resolves once the page shows the change. */
export async function requestAndReload<Name extends LeagueRoute>(
  name: Name,
  input: Input<Name> & { params: { league: string } },
) {
  const answer = await request(name, ...([input] as Given<Input<Name>>));
  await reload('GET /leagues/:league', { params: { league: input.params.league } });
  return answer;
}
