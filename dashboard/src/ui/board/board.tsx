'use client';
import { type CardView, type GameView, MODE_INFO } from '@tradecraft/contracts';
import clsx from 'clsx';
import { ZoomIn } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { t } from '../../i18n';
import { Dialog } from '../dialog';
import styles from './board.module.css';
import { CardFace, cardName, describeCard } from './card-face';

export { cardName };

interface BoardProps {
  game: Pick<GameView, 'mode' | 'cards' | 'teams'> & { pack?: Pick<GameView['pack'], 'language'> };
  /** Shows the board as an operative sees it. */
  hideKey?: boolean;
  /** Takes its parent's height, and not one that follows from its width. */
  fill?: boolean;
  /** Makes the cards buttons, with arrow keys to move between them. */
  onPick?: (index: number) => void;
  canPick?: (card: CardView, index: number) => boolean;
  /** Cards with a ring round them. */
  selected?: readonly number[];
  /** A short tag on a card, such as who points at it. */
  tag?: (index: number) => string | undefined;
  label?: string;
}

const withoutKey = ({ identity, keys, ...card }: CardView): CardView =>
  card.revealed ? { ...card, identity } : card;

export function Board({
  game,
  hideKey,
  fill,
  onPick,
  canPick = () => true,
  selected = [],
  tag,
  label = t('ui.board.label'),
}: BoardProps) {
  const { columns } = MODE_INFO[game.mode];
  const cards = hideKey ? game.cards.map(withoutKey) : game.cards;
  const [tabStop, setTabStop] = useState(0);
  const [zoomed, setZoomed] = useState<CardView | null>(null);

  function moveByKey(event: KeyboardEvent<HTMLElement>) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-card="${tabStop + step}"]`)?.focus();
  }

  return (
    <>
      <ul
        className={clsx(
          'plain-list',
          styles.board,
          fill && styles.fill,
          cards.some((card) => card.picture) && styles.pictures,
        )}
        style={{ '--columns': columns, '--rows': Math.ceil(cards.length / columns) } as CSSProperties}
        aria-label={label}
        onKeyDown={onPick && moveByKey}
      >
        {cards.map((card, index) => {
          const note = tag?.(index);
          const isSelected = selected.includes(index);
          const pickable = canPick(card, index);
          const tabIndex = !onPick || index === tabStop ? 0 : -1;
          const shared = {
            className: clsx(styles.card, isSelected && styles.selected),
            'data-card': index,
            'aria-label': describeCard(game, card) + (note ? `, ${note}` : ''),
            'aria-description': card.description,
            children: <CardFace card={card} language={game.pack?.language ?? 'en'} />,
          };
          return (
            <li key={index} className={styles.cell}>
              {onPick ? (
                <button
                  type="button"
                  tabIndex={tabIndex}
                  aria-disabled={!pickable}
                  aria-pressed={pickable ? isSelected : undefined}
                  onFocus={() => setTabStop(index)}
                  onClick={() => pickable && onPick(index)}
                  {...shared}
                />
              ) : (
                <span role="img" {...shared} />
              )}
              {note && (
                <bdi className={styles.tag} aria-hidden>
                  {note}
                </bdi>
              )}
              {card.picture && (
                <button
                  type="button"
                  className={styles.zoom}
                  tabIndex={tabIndex}
                  aria-label={t('ui.board.enlarge', { card: cardName(card) })}
                  onClick={() => setZoomed(card)}
                >
                  <ZoomIn />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {zoomed && (
        <Dialog title={t('ui.board.closer')} onClose={() => setZoomed(null)}>
          <img className={styles.enlarged} src={zoomed.picture} alt="" />
          <p dir="auto">{zoomed.description ?? zoomed.word}</p>
        </Dialog>
      )}
    </>
  );
}
