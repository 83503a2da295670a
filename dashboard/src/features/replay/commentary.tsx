import type { ReplayStep } from '@tradecraft/contracts';
import { Timer } from 'lucide-react';
import { rich, t } from '../../i18n';
import { Button, formatDuration, Row } from '../../ui';
import { ClueReview, ClueTitle } from './clue-review';
import { moveText } from './move-text';
import styles from './panels.module.css';
import type { Viewpoint } from './viewpoint';

interface CommentaryProps {
  step: ReplayStep;
  time?: number;
  viewpoint: Viewpoint;
  /** Offered at the deal, where the game allows it. */
  onGuessAlong?: () => void;
}

/** The move on show, and how its clue stands. */
export function Commentary({ step, time, viewpoint, onGuessAlong }: CommentaryProps) {
  const { view, move, by, note } = step;
  const clue = view.clues.at(-1);
  // A ruling's whole text follows, with its clue.
  const headline =
    move?.type === 'rule-on-clue' && move.how !== 'protest' && move.how !== 'deadline'
      ? t('replay.commentary.ruled', { verdict: move.verdict })
      : moveText(step).text;
  return (
    <section className={styles.now} aria-label={t('replay.commentary.label')}>
      <div className={styles.heading}>
        <p role="status" className={styles.verdict}>
          {move?.type === 'give-clue' && clue ? <ClueTitle clue={clue} /> : headline}
        </p>
        {move && by && <bdi className={styles.by}>{by}</bdi>}
        {time !== undefined && (
          <span className={styles.time}>
            <Timer role="img" aria-label={t('replay.commentary.thinkingTime')} /> {formatDuration(time)}
          </span>
        )}
      </div>
      {note && <q dir="auto">{note}</q>}
      {clue && <ClueReview {...{ view, clue, viewpoint }} titled={move?.type !== 'give-clue'} />}
      {!move && (
        <p className="muted">{rich('replay.commentary.keys', { kbd: (content) => <kbd>{content}</kbd> })}</p>
      )}
      {!move && onGuessAlong && (
        <Row>
          <Button size="small" onClick={onGuessAlong}>
            {t('replay.commentary.guessAlong')}
          </Button>
        </Row>
      )}
    </section>
  );
}
