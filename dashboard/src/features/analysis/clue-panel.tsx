import type { ClueView, GameView, WordStudy } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Button, Loaded, Notice } from '../../ui';
import styles from './analysis.module.css';
import { NotYet, Waiting } from './progress';
import { Pull } from './pull';
import { TryClue } from './try-clue';
import type { AnalysisQuery } from './use-analysis';
import { cardText, clueAt, clueText } from './wording';

function Study({ game, clue, words }: { game: GameView; clue: ClueView; words: WordStudy }) {
  const study = words.clues.find((each) => each.clue === clue.turn);
  if (!study) return <p className="muted">{t('analysis.panel.tooLate')}</p>;
  const word = clueText(game, clue.turn);
  const unknown = words.unknownCards.map((card) => cardText(game, card));
  return (
    <>
      <section className={styles.part}>
        <h2 className="stamp muted">{t('analysis.panel.pull', { clue: word })}</h2>
        {study.pull ? (
          <Pull game={game} word={word} pull={study.pull} given={clue} />
        ) : (
          <p className="muted">{t('analysis.panel.hidden')}</p>
        )}
        {unknown.length > 0 && (
          <p className="muted">{t('analysis.panel.unknownCards', { cards: unknown })}</p>
        )}
      </section>
      <section className={styles.part}>
        <h2 className="stamp muted">{t('analysis.panel.alternatives')}</h2>
        {study.alternatives.length === 0 ? (
          <p className="muted">{t('analysis.panel.noAlternatives')}</p>
        ) : (
          <ul className={`plain-list ${styles.part}`} aria-label={t('analysis.panel.alternatives')}>
            {study.alternatives.map((other) => (
              <li key={other.word}>
                <span className={styles.clue} data-tone={clue.team}>
                  {other.word} <b>{other.count}</b>
                </span>{' '}
                {t('analysis.panel.for', { cards: other.targets.map((card) => cardText(game, card)) })}
              </li>
            ))}
          </ul>
        )}
      </section>
    </>
  );
}

interface CluePanelProps {
  game: GameView;
  analysis: AnalysisQuery;
  /** Of the clue on show. */
  turn?: number;
  /** Given while the viewer has chosen not to see the whole key. */
  onShowKey?: () => void;
}

/** One clue: where it pulls, what else was there, and a field for trying another. */
export function CluePanel({ game, analysis, turn, onShowKey }: CluePanelProps) {
  if (!analysis.isEnabled) return <NotYet game={game} />;
  if (onShowKey) {
    const show = <Button onClick={onShowKey}>{t('analysis.panel.show')}</Button>;
    return <Notice actions={show}>{t('analysis.panel.spoils')}</Notice>;
  }
  const clue = clueAt(game, turn);
  return (
    <div className={styles.panel}>
      <Loaded query={analysis}>
        {({ words, waiting }) => {
          if (!words) return <Waiting waiting={waiting} />;
          if (words.unread) return <p className="muted">{t(`analysis.panel.${words.unread}`)}</p>;
          if (!clue) return <p className="muted">{t('analysis.panel.noClue')}</p>;
          return (
            <>
              <Study {...{ game, clue, words }} />
              <TryClue key={clue.turn} game={game} turn={clue.turn} />
              <small className="muted">{t('analysis.panel.honest')}</small>
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
