import type { FixtureView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Button } from '../../../ui';
import { playsIn } from '../match/scoreboard';
import { matchPath } from '../shared/match-path';
import { useMatchAfter } from './use-match-after';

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
      {match?.result && playsIn(match) && (
        <Button variant="primary" href="/me/matches">
          {t('matches.lobby.myMatches')}
        </Button>
      )}
      <Button href={path}>{t('matches.lobby.backMatch')}</Button>
    </>
  );
}
