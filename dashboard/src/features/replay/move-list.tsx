import type { ReplayStep } from '@tradecraft/contracts';
import { useEffect, useRef } from 'react';
import { t } from '../../i18n';
import { Emblem, formatDuration } from '../../ui';
import styles from './move-list.module.css';
import { moveText } from './move-text';

interface MoveListProps {
  steps: readonly ReplayStep[];
  times: readonly (number | undefined)[];
  current: number;
  onChoose: (move: number) => void;
}

export function MoveList({ steps, times, current, onChoose }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Scrolls the list alone: `scrollIntoView` would also drag the board off a phone's screen.
    const row = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [current]);
  const longest = Math.max(1, ...times.map((time) => time ?? 0));

  return (
    <ol ref={list} className={`plain-list ${styles.moves}`} aria-label={t('replay.tab.moves')}>
      {steps.map((step, index) => {
        const { text, emblem } = moveText(step);
        const time = times[index];
        return (
          <li key={index}>
            <button
              type="button"
              className={styles.move}
              data-clue={step.move?.type === 'give-clue' || undefined}
              aria-current={index === current ? 'step' : undefined}
              tabIndex={index === current ? 0 : -1}
              onClick={() => onChoose(index)}
            >
              <span className={styles.number}>{index}</span>
              <span className={styles.emblem} data-tone={emblem === 'assassin' ? 'neutral' : emblem}>
                {emblem && <Emblem of={emblem} />}
              </span>
              <span className={styles.text}>
                {step.move && step.by && <bdi className={styles.by}>{step.by} </bdi>}
                {text}
                {step.note && <q dir="auto">{step.note}</q>}
              </span>
              {time !== undefined && (
                <span className={styles.time}>
                  {formatDuration(time)}
                  <span style={{ width: `${(time / longest) * 100}%` }} />
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
