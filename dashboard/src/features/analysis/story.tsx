import type { GameStory, GameView } from '@tradecraft/contracts';
import { Share2, TrendingUp } from 'lucide-react';
import { useState } from 'react';
import { hrefOf } from '../../api';
import { t } from '../../i18n';
import { Button, CopyLink, DialogButton, Emblem, Link, Loaded, Row, Skeleton, Stack } from '../../ui';
import { useMySeat } from '../games/seats';
import styles from './analysis.module.css';
import { ChancePlot } from './chance-plot';
import { Meanings } from './meanings';
import { NotYet } from './progress';
import { useStory } from './use-analysis';
import { analysisPath, chanceText, clueText, graphTitle, isRace, pointText, swingText } from './wording';

function Sharing({ game: { id } }: { game: GameView }) {
  // A private league's game has none.
  const [hasPicture, setHasPicture] = useState(true);
  return (
    <Stack gap={3}>
      {hasPicture && (
        <img
          className={styles.preview}
          src={hrefOf('GET /games/:id/picture.png', { params: { id } })}
          alt={t('analysis.story.preview')}
          onError={() => setHasPicture(false)}
        />
      )}
      <CopyLink label={t('analysis.story.withResult')} path={`/games/${id}/replay`} />
      <CopyLink label={t('analysis.story.spoilerFree')} path={`/games/${id}/replay?watch=spoiler-free`} />
    </Stack>
  );
}

function Told({ game, story: { graph, turningPoints, bestClue } }: { game: GameView; story: GameStory }) {
  const point = turningPoints.find(({ decisive }) => decisive);
  const [from, to] = [chanceText(game, graph[0] ?? 0), chanceText(game, graph.at(-1) ?? 0)];
  return (
    <>
      {/* First, so that on a phone its button is in sight under the board. */}
      {point && (
        <div className={styles.point}>
          <p className="stamp">{t('analysis.point.decisive')}</p>
          <p>
            <b>{pointText(game, point)}</b>
          </p>
          {/* The table already has a notice of what a correction replaced. */}
          {point.kind !== 'correction' && <p>{swingText(game, point)}</p>}
          <Button size="small" href={analysisPath(game.id, point.move)}>
            {t('analysis.story.see')}
          </Button>
        </div>
      )}
      <figure className={styles.part}>
        <figcaption className="stamp muted">{graphTitle(game)}</figcaption>
        <div className={styles.graph} role="img" aria-label={t('analysis.graph.summary', { from, to })}>
          <ChancePlot chances={graph} competitive={isRace(game)} />
          {isRace(game) && <Emblem of="blue" />}
          {isRace(game) && <Emblem of="red" />}
          {point && (
            <span
              style={{
                left: `${(point.move / (graph.length - 1)) * 100}%`,
                bottom: `${(graph[point.move] ?? 0) * 100}%`,
              }}
            />
          )}
        </div>
      </figure>
      {bestClue && bestClue.move !== point?.move && (
        <p>
          <span className="stamp muted">{t('analysis.story.best')}</span>{' '}
          <Link href={analysisPath(game.id, bestClue.move)}>
            {t('analysis.point.found', { clue: clueText(game, bestClue.clue), count: bestClue.found })}
          </Link>
        </p>
      )}
    </>
  );
}

/** At the table, once the game is over. */
export function Story({ game }: { game: GameView }) {
  const story = useStory(game);
  const seat = useMySeat(game);
  const [showsMeanings, setShowsMeanings] = useState(false);
  return (
    <section className={styles.panel} aria-label={t('analysis.story.title')}>
      {story.isEnabled ? (
        <Loaded query={story} skeleton={<Skeleton rows={2} height="5rem" />}>
          {(told) => <Told game={game} story={told} />}
        </Loaded>
      ) : (
        <NotYet game={game} />
      )}
      <details onToggle={(event) => setShowsMeanings(event.currentTarget.open)}>
        <summary>{t('analysis.story.meanings')}</summary>
        {showsMeanings && <Meanings game={game} />}
      </details>
      <Row>
        <DialogButton
          size="small"
          icon={<Share2 />}
          heading={t('analysis.story.shareTitle')}
          content={() => <Sharing game={game} />}
        >
          {t('analysis.story.share')}
        </DialogButton>
        {seat && seat.role !== 'moderator' && (
          <Button size="small" icon={<TrendingUp />} href={`/players/${seat.person}?tab=trends`}>
            {t('analysis.story.trends')}
          </Button>
        )}
      </Row>
    </section>
  );
}
