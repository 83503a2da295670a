import type { FixtureView } from '@tradecraft/contracts';
import { useRoute } from '../../../api';

/** The match of a game that has ended, and the game that it has moved on to. */
export function useMatchAfter(game: string, fixture: FixtureView) {
  const match = useRoute('GET /tournaments/:id/matches/:match', {
    params: { id: fixture.tournament, match: Number(fixture.match) },
  }).data;
  return { match, next: match?.games.find(({ id }) => id === match.currentGame && id !== game) };
}
