import type { Sanction } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Badge, LocalTime } from '../../../ui';
import { Entries } from '../precedents/entries';
import styles from '../precedents/precedents.module.css';

function termOf({ until, liftedAt }: Sanction, now: number) {
  if (liftedAt) return rich('conduct.sanction.lifted', { time: <LocalTime at={liftedAt} format="date" /> });
  return (
    until &&
    rich(until > now ? 'conduct.sanction.until' : 'conduct.sanction.ended', {
      time: <LocalTime at={until} />,
    })
  );
}

interface SanctionListProps {
  sanctions: Sanction[];
  /** For those that still stand. */
  action?: (sanction: Sanction) => ReactNode;
}

export function SanctionList({ sanctions, action }: SanctionListProps) {
  const now = useServerNow(30_000);
  return (
    <Entries label={t('conduct.file.sanctions')}>
      {sanctions.map((sanction) => {
        const { id, at, kind, league, reason, until, liftedAt, by } = sanction;
        const stands = !liftedAt && (until ?? Infinity) > now;
        return (
          <li key={id}>
            <div className={styles.text}>
              <p className={styles.pair}>
                <Badge tone={stands ? (until ? 'danger' : 'brass') : 'neutral'}>
                  {t(`conduct.sanction.kind.${kind}`)}
                </Badge>{' '}
                {termOf(sanction, now)}
              </p>
              <p dir="auto">{reason}</p>
              <p className={styles.byline}>
                {(by ?? league) && (
                  <>
                    <bdi>{by?.name ?? league}</bdi> ·{' '}
                  </>
                )}
                <LocalTime at={at} format="date" />
              </p>
            </div>
            {stands && action?.(sanction)}
          </li>
        );
      })}
    </Entries>
  );
}
