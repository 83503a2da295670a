import type { Identity, Team } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import styles from './badge.module.css';

export type Tone = Team | Identity | 'neutral' | 'brass' | 'good' | 'danger';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={`stamp ${styles.badge}`} data-tone={tone}>
      {children}
    </span>
  );
}

interface NoticeProps {
  tone?: Tone;
  children: ReactNode;
  actions?: ReactNode;
}

/** A line that needs attention. A `danger` one is announced at once. */
export function Notice({ tone = 'brass', children, actions }: NoticeProps) {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <div className={styles.text}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
