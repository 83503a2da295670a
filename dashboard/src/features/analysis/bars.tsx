import type { Crowd, GameView, Identity } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { Emblem, identityLabel } from '../../ui';
import styles from './analysis.module.css';
import { cardText } from './wording';

interface Bar {
  card: number;
  identity?: Identity;
  /** From 0 to 1. */
  share: number;
  value: string;
  notes?: ReactNode;
}

interface BarsProps {
  game: Pick<GameView, 'cards'>;
  label: string;
  bars: readonly Bar[];
}

/** Cards, each with a bar and its value in words. */
export function Bars({ game, label, bars }: BarsProps) {
  return (
    <ul className={`plain-list ${styles.bars}`} aria-label={label}>
      {bars.map(({ card, identity, share, value, notes }) => (
        <li key={card} data-tone={identity ?? 'brass'}>
          <span className={styles.track}>
            <span className={styles.fill} style={{ width: `${share * 100}%` }} />
            {identity && (
              <span className={styles.emblem} role="img" aria-label={identityLabel(identity)}>
                <Emblem of={identity} />
              </span>
            )}
            <bdi>{cardText(game, card)}</bdi> {notes}
          </span>{' '}
          <span className={styles.value}>{value}</span>
        </li>
      ))}
    </ul>
  );
}

const MOST_PICKS_SHOWN = 6;

/** A card shows its identity only if the board that is given does. */
export function CrowdBars({ game, label, crowd }: Omit<BarsProps, 'bars'> & { crowd: Crowd }) {
  const bars = crowd.picks.slice(0, MOST_PICKS_SHOWN).map(({ card, people }) => {
    const share = people / crowd.people;
    return {
      card,
      identity: game.cards[card]?.identity,
      share,
      value: t('analysis.percent', { value: share }),
    };
  });
  return bars.length > 0 && <Bars {...{ game, label, bars }} />;
}
