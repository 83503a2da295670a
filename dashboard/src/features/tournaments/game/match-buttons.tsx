import type { FixtureView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Button } from '../../../ui';
import { playsIn } from '../match/scoreboard';
import { FollowMyMatches, useMyMatches } from '../player/use-my-matches';
import { matchPath } from '../shared/match-path';
import { useMatchAfter } from './use-match-after';

/** Players wait for the next round where their last game ended. */
function NextRound({ game, tournament }: { game: string; tournament: string }) {
  const mine = useMyMatches().data;
  const next = mine?.upcoming.find((match) => match.tournament.id === tournament)?.currentGame;
  const isDealt = !!next && next !== game;
  return (
    <>
      {mine && <FollowMyMatches mine={mine} />}
      {isDealt && (
        <Button variant="primary" href={`/games/${next}`}>
          {t('matches.lobby.nextMatch')}
        </Button>
      )}
      <Button variant={isDealt ? 'secondary' : 'primary'} href="/me/matches">
        {t('matches.lobby.myMatches')}
      </Button>
    </>
  );
}

/** Where to go from a league game that has ended. */
export function MatchButtons({ game, fixture }: { game: string; fixture: FixtureView }) {
  const path = matchPath({ id: fixture.tournament }, fixture.match);
  const { match, next } = useMatchAfter(game, fixture);
  return (
    <>
      {next && (
        <Button variant="primary" href={`/games/${next.id}`}>
          {t('matches.lobby.nextGame', { number: next.number })}
        </Button>
      )}
      {match?.result && playsIn(match) && <NextRound game={game} tournament={fixture.tournament} />}
      <Button href={path}>{t('matches.lobby.backMatch')}</Button>
    </>
  );
}
