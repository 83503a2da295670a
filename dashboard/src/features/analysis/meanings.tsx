import { type ClueView, type GameView, PULL_LEVELS, type WordStudy } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Emblem } from '../../ui';
import { clueWord, countText } from '../games/wording';
import styles from './analysis.module.css';
import { Waiting } from './progress';
import { useAnalysis } from './use-analysis';
import { cardText } from './wording';

/** What the spymaster marked or, failing that, the agents that the word model would take it for. */
function meaningOf(game: GameView, clue: ClueView, words?: WordStudy): string {
  if (clue.targets?.length)
    return t('analysis.panel.for', { cards: clue.targets.map((card) => cardText(game, card)) });
  const likely = (words?.clues.find((study) => study.clue === clue.turn)?.pull?.cards ?? [])
    .filter(
      ({ identity, strength }) =>
        [clue.team, 'agent'].includes(identity) && (strength ?? 0) >= PULL_LEVELS.fair,
    )
    .slice(0, clue.count === 'unlimited' ? undefined : clue.count)
    .map(({ card }) => cardText(game, card));
  return likely.length > 0 ? t('analysis.story.probably', { cards: likely }) : t('analysis.story.unmarked');
}

export function Meanings({ game }: { game: GameView }) {
  const { data } = useAnalysis(game);
  return (
    <div className={styles.part}>
      <ol className={`plain-list ${styles.part}`} aria-label={t('analysis.story.meanings')}>
        {game.clues.map((clue) => (
          <li key={clue.turn}>
            <span className={styles.clue} data-tone={clue.team}>
              <Emblem of={clue.team} /> <bdi>{clueWord(clue)}</bdi> <b>{countText(clue.count)}</b>
            </span>{' '}
            {meaningOf(game, clue, data?.words)}
          </li>
        ))}
      </ol>
      {data?.waiting && game.clues.some(({ targets }) => !targets) && <Waiting waiting={data.waiting} />}
    </div>
  );
}
