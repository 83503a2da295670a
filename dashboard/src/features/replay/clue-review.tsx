import type { CardView, ClueView, GameView } from '@tradecraft/contracts';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { cardName, Emblem } from '../../ui';
import { clueWord, countText, identityText, reviewText, rulingText } from '../games/wording';
import styles from './panels.module.css';
import type { Guess } from './rounds';
import { knowsTargets, type Viewpoint } from './viewpoint';

export function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.line}>
      <dt className="stamp muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A picture that stands alone has a long name, and is quicker to know by sight. */
function CardLabel({ card }: { card?: CardView }) {
  const name = cardName(card);
  return (
    <bdi>{card?.description === undefined ? name : <img src={card.picture} alt={name} title={name} />}</bdi>
  );
}

interface GuessesProps {
  view: GameView;
  guesses: readonly Guess[];
  targets?: readonly number[];
}

/** A tick marks a card that the spymaster meant. */
export function Guesses({ view, guesses, targets }: GuessesProps) {
  if (guesses.length === 0) return <span className="muted">{t('replay.clues.nothing')}</span>;
  return guesses.map(({ card, identity }) => (
    <span key={card} className={styles.chip} data-tone={identity}>
      <Emblem of={identity} /> <CardLabel card={view.cards[card]} />
      {targets?.includes(card) && <Check />}
      <span className="visually-hidden">
        ,{' '}
        {targets?.includes(card)
          ? t('replay.clues.asMeant', { identity: identityText(view, identity) })
          : identityText(view, identity)}
        .
      </span>
    </span>
  ));
}

export function ClueTitle({ clue }: { clue: ClueView }) {
  return (
    <span className={styles.clue} data-tone={clue.team}>
      <Emblem of={clue.team} /> <bdi>{clueWord(clue)}</bdi> <b>{countText(clue.count)}</b>
    </span>
  );
}

interface ClueReviewProps {
  view: GameView;
  clue: ClueView;
  viewpoint: Viewpoint;
  /** Starts with the clue itself. */
  titled?: boolean;
}

/** What was meant beside what was guessed. A target that is still on the board is named only to its spymaster. */
export function ClueReview({ view, clue, viewpoint, titled }: ClueReviewProps) {
  const { team, targets = [], guesses, ruling, review } = clue;
  const named = targets.filter((card) => knowsTargets(viewpoint, team) || view.cards[card]?.revealed);
  const unnamed = targets.length - named.length;
  const isOpen = view.turn?.number === clue.turn;
  return (
    <dl className={styles.lines}>
      {titled && (
        <Line label={t('replay.clues.clue')}>
          <ClueTitle clue={clue} />
        </Line>
      )}
      {targets.length > 0 && (
        <Line label={t('replay.clues.meant')}>
          {named.map((card) => {
            const isFound = guesses.some((guess) => guess.card === card);
            return (
              <span key={card} className={styles.chip} data-tone={team} data-missed={!isFound || undefined}>
                <CardLabel card={view.cards[card]} />
                {!isFound && <span className="visually-hidden">, {t('replay.clues.notGuessed')}.</span>}
              </span>
            );
          })}
          {unnamed > 0 && <span className="muted">{t('replay.clues.unnamed', { count: unnamed })}</span>}
        </Line>
      )}
      <Line label={t('replay.clues.guessed')}>
        {isOpen && guesses.length === 0 ? (
          <span className="muted">{t('replay.clues.nothingYet')}</span>
        ) : (
          <Guesses {...{ view, guesses, targets }} />
        )}
      </Line>
      {ruling && <Line label={t('replay.clues.ruling')}>{rulingText(ruling, clue)}</Line>}
      {review && <Line label={t('tableStaff.review.label')}>{reviewText(review, clue)}</Line>}
    </dl>
  );
}
