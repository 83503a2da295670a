import { LIMITS, type MyMatches } from '@tradecraft/contracts';
import { useApi, useTopic } from '../../../api';

const PATH = '/me/matches';

export const useMyMatches = () => useApi<MyMatches>(PATH);

function Follow({ topic }: { topic: string }) {
  useTopic(topic, [PATH]);
  return null;
}

/** Renders nothing. While it is mounted, `useMyMatches` stays up to date. */
export function FollowMyMatches({ mine }: { mine: MyMatches }) {
  const tournaments = [
    ...[...mine.upcoming, ...mine.checkIns].map(({ tournament }) => tournament),
    ...mine.waiting,
  ];
  const topics = new Set([
    ...tournaments.map(({ id }) => `tournament:${id}`),
    ...mine.teams.map(({ league }) => `league:${league.id}`),
  ]);
  // The rest of the page needs topics too.
  return [...topics]
    .slice(0, LIMITS.topicsPerSocket / 2)
    .map((topic) => <Follow key={topic} topic={topic} />);
}
