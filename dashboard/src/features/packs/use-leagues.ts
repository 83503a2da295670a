import type { LeagueSummary } from '@tradecraft/contracts';
import { useMe, usePages } from '../../api';

/** The leagues whose packs the viewer manages. */
export function useOrganisedLeagues(): LeagueSummary[] {
  const { person, holds } = useMe();
  const organises = person?.grants.some(({ role }) => role === 'organiser');
  const leagues = usePages<LeagueSummary>(organises ? '/leagues' : null, { list: 'mine', limit: 100 });
  return leagues.data?.filter(({ id }) => holds('organiser', id)) ?? [];
}
