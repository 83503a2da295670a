import { t } from '../../../i18n';
import { Button, Section } from '../../../ui';
import { MatchList } from '../match/match-list';
import { CheckIns, NextMatch } from './next-match';
import { isSurprise, Situations } from './situations';
import { FollowMyMatches, useMyMatches } from './use-my-matches';

/** For the home page of someone who is signed in. Nothing, unless a league expects something of them. */
export function HomeCard() {
  const mine = useMyMatches().data;
  if (!mine) return null;
  const [next, ...later] = mine.upcoming;
  const surprises = mine.situations.filter(isSurprise);
  return (
    <>
      <FollowMyMatches mine={mine} />
      {(next ?? mine.checkIns[0] ?? surprises[0]) && (
        <Section
          title={t('matches.mine.myNextMatch')}
          actions={
            <Button size="small" href="/me/matches">
              {t('matches.mine.allMyMatches')}
            </Button>
          }
        >
          <CheckIns mine={mine} />
          <Situations situations={surprises} />
          {next && <NextMatch match={next} />}
        </Section>
      )}
      <MatchList title={t('matches.mine.timesProposed')} matches={later.filter(({ proposal }) => proposal)} />
    </>
  );
}
