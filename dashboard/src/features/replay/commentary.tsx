import type { ReplayStep } from '@tradecraft/contracts';
import { Timer } from 'lucide-react';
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
  const headline = move?.type === 'rule-on-clue' ? `The clue is ruled ${move.verdict}` : moveText(step).text;
  return (
    <section className={styles.now} aria-label="This move">
      <div className={styles.heading}>
        <p role="status" className={styles.verdict}>
          {move?.type === 'give-clue' && clue ? <ClueTitle clue={clue} /> : headline}
        </p>
        {move && by && <bdi className={styles.by}>{by}</bdi>}
        {time !== undefined && (
          <span className={styles.time}>
            <Timer role="img" aria-label="Thinking time" /> {formatDuration(time)}
          </span>
        )}
      </div>
      {note && <q dir="auto">{note}</q>}
      {clue && <ClueReview {...{ view, clue, viewpoint }} titled={move?.type !== 'give-clue'} />}
      {!move && (
        <p className="muted">
          Step with the buttons, a swipe or <kbd>←</kbd> <kbd>→</kbd>. With <kbd>Shift</kbd> they go from clue
          to clue, and <kbd>Space</kbd> plays.
        </p>
      )}
      {!move && onGuessAlong && (
        <Row>
          <Button size="small" onClick={onGuessAlong}>
            Guess along instead
          </Button>
        </Row>
      )}
    </section>
  );
}
