import { t } from '../../../i18n';
import { Button, Section } from '../../../ui';
import { CheckIns, NextMatch } from './next-match';
import { isSurprise, Situations } from './situations';
import styles from './to-dos.module.css';
import { ToDos } from './to-dos';
import { FollowMyMatches, useMyMatches } from './use-my-matches';

/** For the home page of someone who is signed in. Nothing, unless a league expects something of them. */
export function HomeCard() {
  const mine = useMyMatches().data;
  if (!mine) return null;
  const [next] = mine.upcoming;
  const surprises = mine.situations.filter(isSurprise);
  return (
    <>
      <FollowMyMatches mine={mine} />
      <section className={styles.toDos}>
        <h2>{t('arranging.toDo.title')}</h2>
        <ToDos mine={mine} />
      </section>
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
    </>
  );
}
