import type { LeagueSummary } from '@tradecraft/contracts';
import { useMe, useRoutePages } from '../../api';

/** The leagues whose packs the viewer manages. */
export function useOrganisedLeagues(): LeagueSummary[] {
  const { person, holds } = useMe();
  const organises = person?.grants.some(({ role }) => role === 'organiser');
  const leagues = useRoutePages('GET /leagues', organises ? { query: { list: 'mine', limit: 100 } } : null);
  return leagues.data?.filter(({ id }) => holds('organiser', id)) ?? [];
}
