import { type CardView, type GameView, isPictureNumber, SIDES } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../i18n';
import styles from './card.module.css';
import { useFittedWord } from './fit-word';
import { Emblem, identityLabel, nameOf } from './identity';

/** What to call a card in a sentence. */
export function cardName(card?: Pick<CardView, 'word' | 'description'>): string {
  if (!card || !isPictureNumber(card.word)) return card?.word ?? '';
  return card.description ?? t('packs.missingPicture');
}

/** All that the face shows, in words. */
export function describeCard(game: Pick<GameView, 'teams'>, card: CardView): string {
  const { identity, keys, marks = [] } = card;
  return [
    cardName(card),
    identity && !keys && nameOf(game, identity),
    ...(keys
      ? SIDES.map((side) =>
          t('ui.board.onKey', { identity: identityLabel(keys[side]), side: nameOf(game, side) }),
        )
      : []),
    card.revealed && t('ui.board.covered'),
    ...marks.map((side) => t('ui.board.metBystander', { side: nameOf(game, side) })),
  ]
    .filter(Boolean)
    .join(', ');
}

function Word({ text, language }: { text: string; language: string }) {
  const ref = useFittedWord(text);
  return (
    <span className={styles.room}>
      <span ref={ref} className={styles.word} lang={language} dir="auto">
        {text}
      </span>
    </span>
  );
}

export function CardFace({ card, language }: { card: CardView; language: string }) {
  const { identity, keys, revealed, marks = [] } = card;
  // Only a card that is covered before the viewer's eyes flips, not each one on loading the page.
  const [seenUncovered, setSeenUncovered] = useState(!revealed);
  if (!revealed && !seenUncovered) setSeenUncovered(true);

  const bothKeys = revealed ? undefined : keys;
  const shown = bothKeys ? undefined : identity;
  return (
    <span
      className={styles.face}
      data-tone={shown ?? 'neutral'}
      data-state={revealed ? 'covered' : shown ? 'keyed' : 'plain'}
      data-flip={(revealed && seenUncovered) || undefined}
      data-picture={card.picture ? true : undefined}
      aria-hidden
    >
      {shown && (
        <span className={styles.identity}>
          <Emblem of={shown} />
          <span>{identityLabel(shown)}</span>
        </span>
      )}
      {bothKeys && (
        <span className={styles.keys}>
          {SIDES.map((side) => (
            <span key={side} data-tone={bothKeys[side]}>
              {side} <Emblem of={bothKeys[side]} />
            </span>
          ))}
        </span>
      )}
      {card.picture && <img className={styles.picture} src={card.picture} alt="" draggable={false} />}
      {card.description === undefined && <Word text={cardName(card)} language={language} />}
      {!revealed && marks.length > 0 && (
        <span className={styles.marks}>
          <Emblem of="bystander" /> {marks.join(' ')}
        </span>
      )}
    </span>
  );
}
