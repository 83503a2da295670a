import { HOUR_MS, type SeatView } from '@tradecraft/contracts';
import type { CSSProperties } from 'react';
import { useServerNow } from '../../../api';
import { t } from '../../../i18n';
import { Emblem, formatDuration, Timer } from '../../../ui';
import { isToAct } from '../seats';
import { clueWord, countText } from '../wording';
import { situationOf, type TableState } from './situation';
import styles from './status-band.module.css';

const HURRY_MS = 10_000;
/** From there up the time is in words, which take more room. */

function Clock({ deadline }: { deadline: number }) {
  const now = useServerNow(500);
  return (
    <span
      className={styles.clock}
      data-hurry={deadline - now < HURRY_MS || undefined}
      data-long={deadline - now >= HOUR_MS || undefined}
    >
      <Timer to={deadline} />
    </span>
  );
}

interface StatusBandProps {
  game: TableState;
  /** Without one, it speaks as to a spectator. */
  seat?: SeatView;
  /** For a past moment, whose clocks no longer run. */
  still?: boolean;
}

/** Whose turn it is, and the clue or what to do. It is filled with the team's colour when the viewer must act. */
export function StatusBand({ game, seat, still }: StatusBandProps) {
  const { tone, label, headline, clue, deadline } = situationOf(game, seat);
  const emblem = tone === 'red' || tone === 'blue' || tone === 'a' || tone === 'b' ? tone : undefined;
  const stopped = game.turn?.remaining;
  return (
    <section
      className={styles.band}
      aria-label={t('play.status.label')}
      data-tone={tone}
      data-loud={isToAct(game, seat) || game.result !== undefined || tone === 'assassin' || undefined}
    >
      {emblem && <Emblem of={emblem} className={styles.emblem} />}
      <div className={styles.text}>
        <p className={`stamp ${styles.label}`}>{label}</p>
        {clue ? (
          <p className={styles.clue} style={{ '--letters': clueWord(clue).length } as CSSProperties}>
            <bdi lang={game.pack.language}>{clueWord(clue)}</bdi>{' '}
            <span className={styles.count}>{countText(clue.count)}</span>
          </p>
        ) : (
          <p className={styles.headline}>{headline}</p>
        )}
      </div>
      {!still && deadline && <Clock deadline={deadline} />}
      {!still && !deadline && stopped !== undefined && (
        <span className={styles.clock} data-long={stopped >= HOUR_MS || undefined}>
          {formatDuration(stopped)}
        </span>
      )}
    </section>
  );
}
