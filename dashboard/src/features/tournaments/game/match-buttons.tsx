import type { FixtureView, MatchDetail } from '@tradecraft/contracts';
import { Button } from '../../../ui';
import { useLive } from '../../leagues/shared/live';
import { playsIn } from '../match/scoreboard';
import { matchPath } from '../shared/match-path';

/** Where to go from a league game that has ended. */
export function MatchButtons({ game, fixture }: { game: string; fixture: FixtureView }) {
  const path = matchPath({ id: fixture.tournament }, fixture.match);
  const match = useLive<MatchDetail>(path).data;
  const next = match?.games.find(({ id }) => id === match.currentGame && id !== game);
  return (
    <>
      {next && (
        <Button variant="primary" href={`/games/${next.id}`}>
          On to game {next.number}
        </Button>
      )}
      {match?.result && playsIn(match) && (
        <Button variant="primary" href="/me/matches">
          My next match
        </Button>
      )}
      <Button href={path}>Back to the match</Button>
    </>
  );
}
