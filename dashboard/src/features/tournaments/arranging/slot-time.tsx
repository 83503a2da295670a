import type { ReactNode } from 'react';
import { inLeagueTime, When } from '../../leagues/shared/times';
import styles from './arranging.module.css';

/** A time on the reader's clock, and below it on each other clock that reads differently. */
export function SlotTime({ at, zones, children }: { at: number; zones: string[]; children?: ReactNode }) {
  return (
    <span className={styles.time}>
      <b>
        <When at={at} />
      </b>{' '}
      {[...new Set(zones.flatMap((zone) => inLeagueTime(at, zone) ?? []))].map((there) => (
        <small key={there} className="muted">
          {there}{' '}
        </small>
      ))}
      {children && <small className="muted">{children}</small>}
    </span>
  );
}
