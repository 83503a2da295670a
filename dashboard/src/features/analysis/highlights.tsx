import type { Highlights } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoute } from '../../api';
import { render, t } from '../../i18n';
import {
  Button,
  Emblem,
  EmptyState,
  Grid,
  Link,
  Loaded,
  nameOf,
  Notice,
  Section,
  usePreference,
} from '../../ui';
import { resultHeadline, teamsText } from '../games/wording';
import { ChancePlot } from './chance-plot';
import styles from './lists.module.css';
import { Progress } from './progress';
import { analysisPath } from './wording';

const ASK_AGAIN_MS = 2000;

function BestClues({ bestClues }: Highlights) {
  if (bestClues.length === 0) return <p className="muted">{t('analysis.highlights.noBest')}</p>;
  return (
    <ol className={`plain-list ${styles.entries}`}>
      {bestClues.map((best) => (
        <li key={best.game}>
          <Link href={analysisPath(best.game, best.move)} data-tone={best.team}>
            <Emblem of={best.team} />{' '}
            {t('analysis.point.found', { clue: best.word.toUpperCase(), count: best.found })}
          </Link>
          <p>
            {t('analysis.highlights.found', {
              team: nameOf(best, best.team),
              cards: best.cards.map((card) => card.toUpperCase()),
            })}
          </p>
          {best.title && <small className="muted">{render(best.title)}</small>}
        </li>
      ))}
    </ol>
  );
}

function ClosestGames({ closestGames }: Highlights) {
  if (closestGames.length === 0) return <p className="muted">{t('analysis.highlights.noClosest')}</p>;
  return (
    <ol className={`plain-list ${styles.entries}`}>
      {closestGames.map((close) => (
        <li key={close.game}>
          <Link href={`/games/${close.game}/replay`}>{teamsText(close)}</Link>
          <p>{resultHeadline(close, close.result)}</p>
          <div className={styles.spark}>
            <ChancePlot chances={close.graph} competitive />
          </div>
          {close.title && <small className="muted">{render(close.title)}</small>}
        </li>
      ))}
    </ol>
  );
}

export function TournamentHighlights({ tournament }: { tournament: string }) {
  const [spoilerFree] = usePreference('spoiler-free');
  const [isAsked, setIsAsked] = useState(false);
  const isShown = isAsked || spoilerFree !== 'on';
  const query = useRoute(
    'GET /tournaments/:id/highlights',
    isShown ? { params: { id: tournament } } : null,
    undefined,
    {
      refetchInterval: ({ state: { data } }) => (data && data.analysed < data.games ? ASK_AGAIN_MS : false),
    },
  );
  if (!isShown) {
    const show = <Button onClick={() => setIsAsked(true)}>{t('analysis.highlights.show')}</Button>;
    return <Notice actions={show}>{t('analysis.highlights.spoilers')}</Notice>;
  }
  return (
    <Loaded query={query}>
      {(highlights) => {
        const { games: all, analysed: done } = highlights;
        if (all === 0)
          return (
            <EmptyState title={t('analysis.highlights.empty')}>
              {t('analysis.highlights.emptyHint')}
            </EmptyState>
          );
        return (
          <>
            {done < all && (
              <Progress text={t('analysis.highlights.progress', { done, all })} value={done} max={all} />
            )}
            {done > 0 && (
              <Grid>
                <Section title={t('analysis.highlights.best')}>
                  <BestClues {...highlights} />
                </Section>
                <Section title={t('analysis.highlights.closest')}>
                  <ClosestGames {...highlights} />
                </Section>
              </Grid>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
