'use client';
import type { DraftCard } from '@tradecraft/contracts';
import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n';
import { Button, Stack } from '../../ui';
import styles from './packs.module.css';

const AT_FIRST = 60;
const MORE = 500;

interface TileProps {
  card: DraftCard;
  language: string;
}

export function Tile({ card: { word, picture, description }, language }: TileProps) {
  return (
    <span className={styles.tile}>
      {picture && <img src={picture} alt={description ?? ''} loading="lazy" />}
      {word && !description && (
        <span lang={language} dir="auto">
          {word}
        </span>
      )}
    </span>
  );
}

interface CardGridProps {
  cards: readonly DraftCard[];
  children: (card: DraftCard) => ReactNode;
}

export function CardGrid({ cards, children }: CardGridProps) {
  const [shown, setShown] = useState(AT_FIRST);
  const hidden = cards.length - shown;
  return (
    <Stack>
      <ul
        className={clsx('plain-list', cards[0]?.picture ? styles.pictures : styles.words)}
        aria-label={t('packs.cards')}
      >
        {cards.slice(0, shown).map((card) => (
          <li key={card.picture ?? card.word}>{children(card)}</li>
        ))}
      </ul>
      {hidden > 0 && (
        <Button className={styles.more} onClick={() => setShown(shown + MORE)}>
          {t('packs.showMore', { count: Math.min(hidden, MORE) })}
        </Button>
      )}
    </Stack>
  );
}
