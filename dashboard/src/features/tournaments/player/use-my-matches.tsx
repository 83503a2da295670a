import { LIMITS, type MyMatches } from '@tradecraft/contracts';
import { useRoute } from '../../../api';

export const useMyMatches = (topics?: string[]) => useRoute('GET /me/matches', {}, topics);

/** Renders nothing. While it is mounted, `useMyMatches` stays up to date. */
export function FollowMyMatches({ mine }: { mine: MyMatches }) {
  const tournaments = [...mine.upcoming, ...mine.situations].map(({ tournament }) => tournament);
  const topics = new Set([
    ...tournaments.map(({ id }) => `tournament:${id}`),
    ...mine.teams.map(({ league }) => `league:${league.id}`),
  ]);
  // The rest of the page needs topics too.
  useMyMatches([...topics].slice(0, LIMITS.topicsPerSocket / 2));
  return null;
}
