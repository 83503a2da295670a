import { type CluePull, type ClueView, type GameView, PULL_LEVELS } from '@tradecraft/contracts';
import { t } from '../../i18n';
import styles from './analysis.module.css';
import { Bars } from './bars';

function levelOf(strength: number | null) {
  if (strength === null) return 'none';
  if (strength >= PULL_LEVELS.strong) return 'strong';
  return strength >= PULL_LEVELS.fair ? 'fair' : 'faint';
}

interface PullProps {
  game: GameView;
  word: string;
  pull: CluePull;
  /** The clue that was really given, for what was meant and picked. */
  given?: ClueView;
}

export function Pull({ game, word, pull: { known, readAs, cards }, given }: PullProps) {
  if (!known) return <p className="muted">{t('analysis.pull.unknown', { word })}</p>;
  const bars = cards.map(({ card, identity, strength, danger }) => {
    const notes = [
      given?.targets?.includes(card) && 'meant',
      given?.guesses.some((guess) => guess.card === card) && 'picked',
      danger && 'danger',
    ] as const;
    return {
      card,
      identity,
      share: strength ?? 0,
      value: t(`analysis.pull.${levelOf(strength)}`),
      notes: notes.map(
        (note) =>
          note && (
            <span key={note} className={styles.note} data-note={note}>
              {t(`analysis.pull.${note}`)}{' '}
            </span>
          ),
      ),
    };
  });
  return (
    <>
      {readAs && (
        <p className="muted">
          {t('analysis.pull.readAs', { word, words: readAs.map((part) => part.toUpperCase()) })}
        </p>
      )}
      <Bars game={game} label={t('analysis.pull.label', { word })} bars={bars} />
    </>
  );
}
