import { CLUE_RULE_TEXTS, type ClueRule, type Person } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { Badge, listOf, LocalTime } from '../../../ui';
import styles from './precedents.module.css';

export function Entries({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul className={`plain-list ${styles.entries}`} aria-label={label}>
      {children}
    </ul>
  );
}

interface EntryProps {
  clue: string;
  words: string[];
  verdict: 'valid' | 'invalid' | 'allowed' | 'banned';
  rule?: ClueRule;
  note?: string;
  by: Person | null;
  at: number;
  source?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** One line of the book: a ruling or a pair. */
export function Entry({ clue, words, verdict, rule, note, by, at, source, action, children }: EntryProps) {
  return (
    <li>
      <div className={styles.text}>
        <p className={styles.pair}>
          <Badge tone={verdict === 'valid' || verdict === 'allowed' ? 'good' : 'danger'}>{verdict}</Badge>{' '}
          <bdi>{clue}</bdi>
          {words.length > 0 && (
            <>
              {' '}
              <span className="muted">with</span> <bdi>{listOf(words)}</bdi>
            </>
          )}
        </p>
        <p>
          {rule && `${CLUE_RULE_TEXTS[rule].title}.`} {note && <q dir="auto">{note}</q>} {children}
        </p>
        <p className={styles.byline}>
          {by && (
            <>
              <bdi>{by.name}</bdi> ·{' '}
            </>
          )}
          <LocalTime at={at} format="date" />
          {source && <> · {source}</>}
        </p>
      </div>
      {action}
    </li>
  );
}
