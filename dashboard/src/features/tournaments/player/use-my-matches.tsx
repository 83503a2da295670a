import { LIMITS, MY_MATCHES_TOPIC, type MyMatches } from '@tradecraft/contracts';
import { useRoute } from '../../../api';

export const useMyMatches = (topics?: string[]) => useRoute('GET /me/matches', {}, topics);

/** Renders nothing. While it is mounted, `useMyMatches` stays up to date. */
export function FollowMyMatches({ mine }: { mine: MyMatches }) {
  const topics = [MY_MATCHES_TOPIC, ...mine.teams.map(({ league }) => `league-details:${league.id}`)];
  // The rest of the page needs topics too.
  useMyMatches(topics.slice(0, LIMITS.topicsPerSocket / 2));
  return null;
}
