import { t } from '../../../i18n';
import { Button, Section } from '../../../ui';
import { CheckIns, NextMatch } from './next-match';
import { FollowMyMatches, useMyMatches } from './use-my-matches';

/** For the home page of someone who is signed in. Nothing, unless a league expects something of them. */
export function HomeCard() {
  const mine = useMyMatches().data;
  if (!mine) return null;
  const [next] = mine.upcoming;
  return (
    <>
      <FollowMyMatches mine={mine} />
      {(next ?? mine.checkIns[0]) && (
        <Section
          title={t('matches.mine.myNextMatch')}
          actions={
            <Button size="small" href="/me/matches">
              {t('matches.mine.allMyMatches')}
            </Button>
          }
        >
          <CheckIns mine={mine} />
          {next && <NextMatch match={next} />}
        </Section>
      )}
    </>
  );
}
