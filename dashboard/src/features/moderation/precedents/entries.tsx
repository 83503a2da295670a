import { type ClueRule, type Person } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { t, rich } from '../../../i18n';
import { Badge, LocalTime } from '../../../ui';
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
  isOverruled?: boolean;
  remarks?: ReactNode;
  children?: ReactNode;
}

/** One line of the book: a ruling or a pair. */
export function Entry(props: EntryProps) {
  const { clue, words, verdict, rule, note, by, at, source, action, isOverruled, remarks, children } = props;
  const tone = verdict === 'valid' || verdict === 'allowed' ? 'good' : 'danger';
  return (
    <li>
      <div className={styles.text}>
        <p className={styles.pair}>
          <Badge tone={isOverruled ? 'neutral' : tone}>
            {isOverruled ? (
              <>
                <s>{t(`precedents.verdict.${verdict}`)}</s> {t('precedents.overruled')}
              </>
            ) : (
              t(`precedents.verdict.${verdict}`)
            )}
          </Badge>{' '}
          {words.length > 0 ? (
            rich('precedents.clueWith', {
              clue,
              words,
              muted: (text) => <span className="muted">{text}</span>,
            })
          ) : (
            <bdi>{clue}</bdi>
          )}
        </p>
        <p>
          {rule &&
            t(tone === 'good' ? 'precedents.kept' : 'precedents.broken', {
              rule: t(`term.clueRule.${rule}.title`),
            })}{' '}
          {children}
        </p>
        {note && (
          <p>
            <q dir="auto">{note}</q>
          </p>
        )}
        <p className={styles.byline}>
          {by && (
            <>
              <bdi>{by.name}</bdi> ·{' '}
            </>
          )}
          <LocalTime at={at} format="date" />
          {source && <> · {source}</>}
        </p>
        {remarks}
      </div>
      {action}
    </li>
  );
}
